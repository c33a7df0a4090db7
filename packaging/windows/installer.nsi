; The installer for Windows. tools/release/windows_installer.py writes the three files that are
; included from ${MADE}, and compiles this.

; NSIS for Windows makes only 32-bit installers. Debian's also makes what a 64-bit Wine can run.
!if /FileExists "${NSISDIR}\Stubs\zlib_solid-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif
; LZMA would make it smaller, but its module is under the Common Public License.
SetCompressor /SOLID zlib

!include MUI2.nsh
!include FileFunc.nsh
!include "${MADE}\settings.nsh"

!define TITLE "Neon Parlor"
!define GAME "neon-parlor.exe"
; The folder may also hold another program's uninstall.exe.
!define UNINSTALLER "uninstall-neon-parlor.exe"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\neon-parlor"
!define MENU_LINK "$SMPROGRAMS\${TITLE}.lnk"
!define DESKTOP_LINK "$DESKTOP\${TITLE}.lnk"
!define SHARING_VIOLATION 32

Name "${TITLE}"
BrandingText "${TITLE} ${VERSION}"
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off
InstallDir "$LOCALAPPDATA\Programs\${TITLE}"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "${TITLE}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "${TITLE} Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT licence"

!define MUI_ICON "${MADE}\icon.ico"
!define MUI_UNICON "${MADE}\icon.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${MADE}\side-96.bmp"
!define MUI_CUSTOMFUNCTION_GUIINIT ChoosePicture

!define MUI_WELCOMEPAGE_TITLE "$(welcome)"
!define MUI_WELCOMEPAGE_TEXT "$(about)$\n$\n$(own_account)$\n$\n$_CLICK"
!insertmacro MUI_PAGE_WELCOME
!define MUI_PAGE_CUSTOMFUNCTION_LEAVE CheckFolder
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_NOREBOOTSUPPORT
!define MUI_FINISHPAGE_TITLE "$(ready)"
!define MUI_FINISHPAGE_TEXT "$(where)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\${GAME}"
!define MUI_FINISHPAGE_RUN_TEXT "$(play)"
; The page's second box is meant for a manual, but it can call any function.
!define MUI_FINISHPAGE_SHOWREADME
!define MUI_FINISHPAGE_SHOWREADME_TEXT "$(desktop)"
!define MUI_FINISHPAGE_SHOWREADME_FUNCTION LinkFromDesktop
!insertmacro MUI_PAGE_FINISH

!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(saves_stay)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!include "${MADE}\words.nsh"

; Windows lets nobody write to a program that is running.
!macro OrIsRunning FILE
  StrCpy $1 "${FILE}"
  System::Call 'kernel32::CreateFile(t r1, i 0x40000000, i 7, p 0, i 3, i 0, p 0) p .r1 ?e'
  Pop $2
  ${If} $1 P<> -1
    System::Call 'kernel32::CloseHandle(p r1)'
  ${ElseIf} $2 = ${SHARING_VIOLATION}
    StrCpy $3 running
  ${EndIf}
!macroend

; The player closes the game, since a match may be under way. A silent run gives up instead.
!macro AwaitClosedGame FOLDER
  StrCpy $4 0
  ${Do}
    StrCpy $3 ""
    !insertmacro OrIsRunning "${FOLDER}\${GAME}"
    !insertmacro OrIsRunning "${FOLDER}\neon-parlor.com"
    ${IfThen} $3 == "" ${|} ${Break} ${|}
    IntOp $4 $4 + 1
    ${If} $4 < 10
      Sleep 200 ; A game that has just been closed takes a moment to end.
    ${ElseIfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(running)" /SD IDCANCEL IDRETRY`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

; Only the earlier release's own uninstaller knows which files were its own.
!macro RemoveEarlier FOLDER
  ${If} ${FileExists} "${FOLDER}\${UNINSTALLER}"
    !insertmacro AwaitClosedGame "${FOLDER}"
    ExecWait '"${FOLDER}\${UNINSTALLER}" /S /UPGRADE _?=${FOLDER}'
    Delete "${FOLDER}\${UNINSTALLER}"
    RMDir "${FOLDER}"
  ${EndIf}
!macroend

!macro IfFlag FLAG
  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 ${FLAG} $1
  ${IfNot} ${Errors}
!macroend

!macro PictureFrom DPI
  ${If} $0 >= ${DPI}
    File "/oname=$PLUGINSDIR\modern-wizard.bmp" "${MADE}\side-${DPI}.bmp"
  ${EndIf}
!macroend

; Windows stretches a picture without smoothing it, so each usual scale has its own.
Function ChoosePicture
  System::Call 'user32::GetDpiForSystem() i .r0'
  !insertmacro PictureFrom 120
  !insertmacro PictureFrom 144
  !insertmacro PictureFrom 192
FunctionEnd

; Another program that PyInstaller made would keep its libraries under the same names.
Function CheckFolder
  ClearErrors
  CreateDirectory $INSTDIR
  GetTempFileName $0 $INSTDIR
  ${If} ${Errors}
    MessageBox MB_ICONEXCLAMATION "$(not_writable)" /SD IDOK
    Abort
  ${EndIf}
  Delete $0
  ${If} ${FileExists} "$INSTDIR\_internal\base_library.zip"
  ${AndIfNot} ${FileExists} "$INSTDIR\${GAME}"
  ${AndIfNot} ${FileExists} "$INSTDIR\${UNINSTALLER}"
    MessageBox MB_ICONEXCLAMATION "$(taken)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Function LinkFromDesktop
  CreateShortcut "${DESKTOP_LINK}" "$INSTDIR\${GAME}"
FunctionEnd

Section "" EVERYTHING
  Call CheckFolder ; A silent run has no pages.
  !insertmacro AwaitClosedGame $INSTDIR
  ReadRegStr $R0 HKCU "${ENTRY}" InstallLocation
  ${If} $R0 != ""
    !insertmacro RemoveEarlier $R0
  ${EndIf}
  !insertmacro RemoveEarlier $INSTDIR

  ; These come first, so that an install that fails halfway can be removed.
  SetOutPath $INSTDIR
  WriteUninstaller "$INSTDIR\${UNINSTALLER}"
  WriteRegStr HKCU "${ENTRY}" DisplayName "${TITLE}"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\${GAME}"
  WriteRegStr HKCU "${ENTRY}" Publisher "${TITLE}"
  WriteRegStr HKCU "${ENTRY}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\${UNINSTALLER}"'
  WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\${UNINSTALLER}" /S'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
  SectionGetSize ${EVERYTHING} $0
  WriteRegDWORD HKCU "${ENTRY}" EstimatedSize $0

  File /r "${PROGRAM}\*"

  CreateShortcut "${MENU_LINK}" "$INSTDIR\${GAME}"
  !insertmacro IfFlag /DESKTOP
  ${OrIf} ${FileExists} "${DESKTOP_LINK}"
    Call LinkFromDesktop
  ${EndIf}
SectionEnd

; Files go by name, and a folder only once it is empty, so all that the player added stays.
Section Uninstall
  !insertmacro AwaitClosedGame $INSTDIR
  SetOutPath $TEMP ; The working folder cannot be removed.
  !include "${MADE}\removals.nsh"
  Delete "$INSTDIR\${UNINSTALLER}"
  RMDir $INSTDIR
  !insertmacro IfFlag /UPGRADE
    Return ; The shortcuts keep their places.
  ${EndIf}
  Delete "${MENU_LINK}"
  Delete "${DESKTOP_LINK}"
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd
