; Windows goes by a name's last ending. This puts the editor under "Open with" for .json, and leaves
; the usual program for those files as it is. electron-builder.config.js registers the type itself.
!macro customInstall
  WriteRegStr SHELL_CONTEXT "Software\Classes\.json\OpenWithProgids" "Spaceship47.Level" ""
  WriteRegStr SHELL_CONTEXT "Software\Classes\Spaceship47.Level" "AppUserModelID" "${APP_ID}"
!macroend

!macro customUnInstall
  DeleteRegValue SHELL_CONTEXT "Software\Classes\.json\OpenWithProgids" "Spaceship47.Level"
!macroend
