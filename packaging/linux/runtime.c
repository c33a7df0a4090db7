/* The start of the AppImage: a type 2 runtime, which a squashfs image follows in the same file.
 *
 * It makes the image's files appear in a temporary folder, through FUSE or else by unpacking them,
 * and becomes the AppRun there. A second process, the keeper, clears the folder away afterwards.
 * This file is under the MIT licence, like the rest of Neon Parlor.
 */
#define _GNU_SOURCE
#define FUSE_USE_VERSION 32

#include <err.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <limits.h>
#include <link.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include <squashfuse/ll.h>

/* The image uses zstd. These keep out the other methods, of which LZO is under the GPL, and
 * libfuse's character devices. */
int lzo1x_decompress_safe(void) { return -1; }
int LZ4_decompress_safe(void) { return -1; }
int lzma_stream_buffer_decode(void) { return -1; }
int uncompress(void) { return -1; }
void cuse_lowlevel_init(void) {}

static const char SELF[] = "/proc/self/exe";

/* The table of sections is the last part of this program. */
static size_t image_offset(void) {
    ElfW(Ehdr) header;
    int file = open(SELF, O_RDONLY);
    if (read(file, &header, sizeof header) != sizeof header) err(1, "cannot read itself");
    close(file);
    return header.e_shoff + header.e_shnum * header.e_shentsize;
}

static void require_whole(bool is_whole) {
    if (!is_whole) errx(1, "this file is damaged or incomplete; download it again");
}

static bool unpack_file(sqfs *image, sqfs_inode *inode, int folder, const char *path) {
    static char block[1 << 17];
    int file = openat(folder, path, O_WRONLY | O_CREAT | O_EXCL, inode->base.mode & 0777);
    if (file < 0) return false;
    sqfs_off_t size = inode->xtra.reg.file_size, count;
    for (sqfs_off_t done = 0; done < size; done += count) {
        count = sizeof block;
        require_whole(!sqfs_read_range(image, inode, done, &count, block) && count > 0);
        if ((count = write(file, block, count)) < 0) return false;
    }
    return close(file) == 0;
}

static bool unpack_entry(sqfs *image, sqfs_inode *inode, int folder, const char *path) {
    if (S_ISDIR(inode->base.mode)) return mkdirat(folder, path, 0755) == 0 || errno == EEXIST;
    unlinkat(folder, path, 0);
    if (!S_ISLNK(inode->base.mode)) return unpack_file(image, inode, folder, path);
    char target[PATH_MAX];
    size_t size = sizeof target;
    require_whole(!sqfs_readlink(image, inode, target, &size));
    return symlinkat(target, folder, path) == 0;
}

static void unpack(sqfs *image, const char *place) {
    mkdir(place, 0755);
    int folder = open(place, O_DIRECTORY);
    if (folder < 0) err(1, "cannot unpack into %s", place);
    sqfs_traverse walk;
    sqfs_inode inode;
    sqfs_err fault = sqfs_traverse_open(&walk, image, sqfs_inode_root(image));
    while (!fault && sqfs_traverse_next(&walk, &fault)) {
        if (walk.dir_end) continue;
        require_whole(!sqfs_inode_get(image, &inode, walk.entry.inode));
        if (!unpack_entry(image, &inode, folder, walk.path))
            err(1, "cannot unpack %s/%s", place, walk.path);
    }
    require_whole(!fault);
    sqfs_traverse_close(&walk);
    close(folder);
}

static struct fuse_session *mount_image(sqfs_ll *image, const char *place) {
    static const struct fuse_lowlevel_ops operations = {
        .lookup = sqfs_ll_op_lookup,   .forget = sqfs_ll_op_forget,
        .getattr = sqfs_ll_op_getattr, .readlink = sqfs_ll_op_readlink,
        .open = sqfs_ll_op_open,       .opendir = sqfs_ll_op_opendir,
        .read = sqfs_ll_op_read,       .readdir = sqfs_ll_op_readdir,
        .release = sqfs_ll_op_release, .releasedir = sqfs_ll_op_releasedir,
    };
    char *words[] = {"neon-parlor", "-oro,subtype=neon-parlor"};
    struct fuse_args options = FUSE_ARGS_INIT(2, words);
    struct fuse_session *session = fuse_session_new(&options, &operations, sizeof operations, image);
    return session && fuse_session_mount(session, place) == 0 ? session : NULL;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    return remove(path);
}

/* Answers whether it has mounted the image, and stays until the game's end of `line` closes. */
static void keep(sqfs_ll *image, const char *place, bool may_mount, int line) {
    /* It must outlast a Ctrl+C or a logout, and hold none of the caller's streams open. */
    setsid();
    signal(SIGTERM, SIG_IGN);
    int nowhere = open("/dev/null", O_RDWR);
    for (int stream = 0; stream < 3; stream++) dup2(nowhere, stream);

    struct fuse_session *session = may_mount ? mount_image(image, place) : NULL;
    bool is_mounted = session;
    send(line, &is_mounted, 1, MSG_NOSIGNAL);
    struct pollfd ends[] = {{line, POLLIN}, {session ? fuse_session_fd(session) : -1, POLLIN}};
    struct fuse_buf request = {0};
    while (poll(ends, 2, -1) > 0 && !ends[0].revents) {
        if (fuse_session_receive_buf(session, &request) > 0)
            fuse_session_process_buf(session, &request);
        if (fuse_session_exited(session)) break;
    }
    if (session) fuse_session_unmount(session);
    nftw(place, remove_entry, 16, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
    _exit(0);
}

static void run(sqfs_ll *image, bool may_mount, char **arguments) {
    const char *temporary = getenv("TMPDIR");
    char pattern[PATH_MAX], *place, *program;
    if (!temporary || !*temporary) temporary = "/tmp";
    snprintf(pattern, sizeof pattern, "%s/.mount_parlorXXXXXX", temporary);
    if (!mkdtemp(pattern) || !(place = realpath(pattern, NULL)))
        err(1, "cannot make a folder in %s", temporary);

    int line[2];
    pid_t keeper = socketpair(AF_UNIX, SOCK_STREAM, 0, line) ? -1 : fork();
    if (keeper < 0) err(1, "cannot start");
    close(line[keeper ? 1 : 0]);
    if (!keeper) keep(image, place, may_mount, line[1]);
    bool is_mounted;
    if (read(line[0], &is_mounted, 1) != 1 || !is_mounted) unpack(&image->fs, place);
    close(image->fs.fd);

    setenv("APPIMAGE", realpath(SELF, NULL) ?: "", 1);
    setenv("APPDIR", place, 1);
    setenv("ARGV0", arguments[0], 1);
    if (asprintf(&program, "%s/AppRun", place) > 0) execv(program, arguments);
    err(1, "cannot run the game from %s", place);
}

int main(int count, char **arguments) {
    /* A file that took the number of a closed standard stream would be taken for that stream. */
    int spare;
    while ((spare = open("/dev/null", O_RDWR | O_CLOEXEC)) >= 0 && spare < 3) {}

    const char *first = count > 1 ? arguments[1] : "";
    if (!strcmp(first, "--appimage-offset")) return printf("%zu\n", image_offset()) < 0;
    sqfs_ll *image = sqfs_ll_open(SELF, image_offset());
    require_whole(image);
    if (!strcmp(first, "--appimage-extract")) {
        unpack(&image->fs, "squashfs-root");
    } else if (!strcmp(first, "--appimage-extract-and-run")) {
        arguments[1] = arguments[0];
        run(image, false, arguments + 1);
    } else {
        run(image, !getenv("APPIMAGE_EXTRACT_AND_RUN"), arguments);
    }
}
