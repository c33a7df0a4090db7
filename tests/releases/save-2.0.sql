PRAGMA user_version = 5;
BEGIN TRANSACTION;
CREATE TABLE awards (profile TEXT, award TEXT, PRIMARY KEY (profile, award));
CREATE TABLE choices (
            profile TEXT, name TEXT, value TEXT NOT NULL, PRIMARY KEY (profile, name));
INSERT INTO "choices" VALUES('99a6e4be2c70e411','room','{"address":"ws://127.0.0.1:21421","route":"hosted","secret":"139c09d9b9715ed6908248c5e24122e5","charter":{"code":"9U99AD","options":{"game":"duel","best_of":3},"seed":"86828f4394e750df66b40cdc08c73dcf","looks":[{"name":"Robin","face":"cat"},{"name":"Kit","face":"cat"}],"keys":["1ca570bdd1b039e3916bc3e46031f41a","8b32ff4aa885a8fe4e37bc70e715d79c"]},"round":1,"log":["Y 1","R 2"],"pending":[],"earlier":[[0,["R 4","Y 4","R 5","Y 5","Y resign","R next","Y next"]]],"seen":1798700472.4275448}');
INSERT INTO "choices" VALUES('99a6e4be2c70e411','room line','duel-b4c3c4e2e4f2g2g4-Y12');
INSERT INTO "choices" VALUES('99a6e4be2c70e411','race room','{"address":"ws://127.0.0.1:21421","route":"hosted","secret":"fbf5a2e5097b9cc6252ce9599b422007","charter":{"code":"7FQC34","options":{"game":"race","best_of":3},"seed":"5eb33aca20dc0768dbc6a9522853e65c","looks":[{"name":"Robin","face":"cat"},{"name":"Kit","face":"cat"}],"keys":["bd3817e8dd8e807266d2bf168339773d","524d9f3eb8f717e9f4c129da200f5b0e"]},"round":1,"log":["Y 2","R 3"],"pending":[],"earlier":[[0,["R 3","Y 3","R 3","Y 3","R 1","Y 1","R 1","Y 1","Y resign","R next","Y next"]]],"seen":1798700472.8307033}');
INSERT INTO "choices" VALUES('99a6e4be2c70e411','race for two','{"profiles": ["99a6e4be2c70e411", "39f9a43f97c7ef68"], "wins": [1, 0], "log": "Y add 2,R add 3"}');
INSERT INTO "choices" VALUES('99a6e4be2c70e411','last played','gauntlet');
INSERT INTO "choices" VALUES('99a6e4be2c70e411','gauntlet 1','{"losses": 1, "first": "R", "log": "R add 1,Y add 3"}');
CREATE TABLE claims (
            key TEXT PRIMARY KEY, profile TEXT NOT NULL, position TEXT NOT NULL,
            played INTEGER NOT NULL, extra_turn INTEGER NOT NULL);
CREATE TABLE daily_puzzles (profile TEXT, day INTEGER, PRIMARY KEY (profile, day));
CREATE TABLE matches (
            profile TEXT, rival TEXT, id TEXT, finished REAL NOT NULL, won INTEGER NOT NULL,
            PRIMARY KEY (profile, rival, id));
CREATE TABLE open_matches (
            id TEXT PRIMARY KEY, profile TEXT NOT NULL, terms TEXT NOT NULL,
            rounds TEXT NOT NULL);
INSERT INTO "open_matches" VALUES('b1373cc7a7f847c5','99a6e4be2c70e411','{"red": "profile 99a6e4be2c70e411", "yellow": "bot chick", "duel": false, "best_of": 3, "first": "R", "bout": true}','[["", "R pick 4,Y pick 3,R concede resigned"], ["Y", "Y pick 4,R pick 3,Y pick 7"]]');
INSERT INTO "open_matches" VALUES('3fc0427c84e04e3d','99a6e4be2c70e411','{"red": "profile 99a6e4be2c70e411", "yellow": "profile 39f9a43f97c7ef68", "duel": true, "best_of": 3, "first": "R", "bout": false}','[["duel-a4a5c2d4d5f4g2g3-", "R pick 1,Y buy freeze,Y pick 7,R pick 2"]]');
CREATE TABLE open_rounds (
            id TEXT PRIMARY KEY, profile TEXT NOT NULL, moves TEXT NOT NULL,
            state TEXT NOT NULL, log TEXT);
INSERT INTO "open_rounds" VALUES('d86448b943f43706','99a6e4be2c70e411','4455E17','{"rules": "powers", "level": null, "lowest_level": null, "waited": 0.0}','R pick 4,Y pick 4,R pick 5,Y pick 5,R buy extra_turn,R pick 1,R pick 7,Y buy pop');
CREATE TABLE profiles (
            id TEXT PRIMARY KEY, name TEXT NOT NULL, folded_name TEXT NOT NULL UNIQUE,
            tokens INTEGER NOT NULL DEFAULT 0 CHECK (tokens >= 0),
            earned INTEGER NOT NULL DEFAULT 0, last_seen REAL NOT NULL);
INSERT INTO "profiles" VALUES('99a6e4be2c70e411','Robin','robin',13,12,1.79870047340514898305e+09);
INSERT INTO "profiles" VALUES('39f9a43f97c7ef68','Sam','sam',10,0,1.79870047511491799353e+09);
CREATE TABLE puzzles (
            profile TEXT, puzzle TEXT, solved INTEGER NOT NULL, PRIMARY KEY (profile, puzzle));
CREATE TABLE races (
            id TEXT PRIMARY KEY, profile TEXT NOT NULL, finished REAL NOT NULL, steps TEXT NOT NULL,
            level TEXT NOT NULL, first TEXT NOT NULL, winner TEXT NOT NULL);
INSERT INTO "races" VALUES('bd3817e8dd8e8072 0','99a6e4be2c70e411',1.79870047276686811444e+09,'R,resigned,33331111','friend Kit','You','You');
INSERT INTO "races" VALUES('e772f8659cc9fd96','99a6e4be2c70e411',1.79870047507828974718e+09,'13131313131','perfect','You','AI');
CREATE TABLE rounds (
            id TEXT PRIMARY KEY, profile TEXT NOT NULL, finished REAL NOT NULL, moves TEXT NOT NULL,
            level TEXT, result TEXT NOT NULL, used_powers INTEGER NOT NULL,
            used_hints INTEGER NOT NULL, classic INTEGER NOT NULL DEFAULT 0, used_undo INTEGER NOT NULL DEFAULT 0, accuracy INTEGER, side TEXT NOT NULL DEFAULT 'R', rival TEXT, ending TEXT);
INSERT INTO "rounds" VALUES('1ca570bdd1b039e3 0','99a6e4be2c70e411',1.79870047236187982553e+09,'duel-a3b3c3d4d5f4f5g4-4455',NULL,'R',0,0,0,0,NULL,'R','friend Kit','resigned');
INSERT INTO "rounds" VALUES('c1faef025e1906d4','99a6e4be2c70e411',1.79870047398806214337e+09,'1212121',NULL,'R',0,0,0,0,NULL,'R',NULL,NULL);
INSERT INTO "rounds" VALUES('b1373cc7a7f847c5 1 R','99a6e4be2c70e411',1.79870047469634485245e+09,'43',NULL,'Y',0,0,1,0,NULL,'R','bot chick','resigned');
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "settings" VALUES('signed_in','"99a6e4be2c70e411"');
CREATE TABLE token_changes (
            key TEXT PRIMARY KEY, profile TEXT NOT NULL, amount INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO "token_changes" VALUES('c1faef025e1906d4 2','99a6e4be2c70e411',1);
INSERT INTO "token_changes" VALUES('c1faef025e1906d4 3','99a6e4be2c70e411',1);
INSERT INTO "token_changes" VALUES('c1faef025e1906d4 5','99a6e4be2c70e411',1);
INSERT INTO "token_changes" VALUES('c1faef025e1906d4 7','99a6e4be2c70e411',5);
INSERT INTO "token_changes" VALUES('d86448b943f43706 1','99a6e4be2c70e411',1);
INSERT INTO "token_changes" VALUES('d86448b943f43706 2','99a6e4be2c70e411',1);
INSERT INTO "token_changes" VALUES('d86448b943f43706 3','99a6e4be2c70e411',1);
INSERT INTO "token_changes" VALUES('d86448b943f43706 4','99a6e4be2c70e411',1);
INSERT INTO "token_changes" VALUES('d86448b943f43706 5 0','99a6e4be2c70e411',-5);
INSERT INTO "token_changes" VALUES('d86448b943f43706 8 0','99a6e4be2c70e411',-4);
INSERT INTO "token_changes" VALUES('welcome 39f9a43f97c7ef68','39f9a43f97c7ef68',10);
INSERT INTO "token_changes" VALUES('welcome 99a6e4be2c70e411','99a6e4be2c70e411',10);
CREATE INDEX rounds_by_profile ON rounds (profile);
COMMIT;
