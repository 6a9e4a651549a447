; Installs for one user, with no elevation. It is given VERSION, STAGE, OUTPUT, and REMOVAL: a line to delete each file.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
!include LogicLib.nsh
!include MUI2.nsh

!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Twoshot"
Name "Twoshot ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Twoshot"
InstallDirRegKey HKCU "${KEY}" InstallLocation

!define MUI_ICON twoshot.ico
!define MUI_UNICON twoshot.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\twoshot-editor.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A running program can be neither replaced nor removed, and half of either would leave a broken one.
!macro WAIT_UNTIL_CLOSED program
    ${DoWhile} ${FileExists} "$INSTDIR\${program}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Twoshot's files cannot be changed. If it is running, save your work and close it." /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

Section
    !insertmacro WAIT_UNTIL_CLOSED twoshot-editor.exe
    !insertmacro WAIT_UNTIL_CLOSED twoshot.exe
    ; An earlier version takes its own files away, so that none is left to be loaded by mistake.
    ${If} ${FileExists} "$INSTDIR\twoshot-editor.exe"
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    ${EndIf}
    SetOutPath "$INSTDIR"
    File /r "${STAGE}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Twoshot.lnk" "$INSTDIR\twoshot-editor.exe"
    WriteRegStr HKCU "${KEY}" DisplayName Twoshot
    WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${KEY}" DisplayIcon "$INSTDIR\twoshot-editor.exe"
    WriteRegStr HKCU "${KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${KEY}" NoModify 1
    WriteRegDWORD HKCU "${KEY}" NoRepair 1
SectionEnd

; Only what was installed goes, since someone may have saved a project in the folder.
Section Uninstall
    !insertmacro WAIT_UNTIL_CLOSED twoshot-editor.exe
    !insertmacro WAIT_UNTIL_CLOSED twoshot.exe
    !include "${REMOVAL}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Twoshot.lnk"
    DeleteRegKey HKCU "${KEY}"
SectionEnd
