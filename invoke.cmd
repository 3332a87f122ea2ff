@echo off
rem Finds a Python, and gives it the launcher that lies beside this file.
setlocal
rem cmd cannot start in a folder on a network share, and moves to the Windows folder instead.
if /i "%CD%"=="%SystemRoot%" goto share
set "WINTERGAMES_CALLED=%~dp0invoke.cmd"
if /i "%CD%\"=="%~dp0" set "WINTERGAMES_CALLED=.\invoke"
rem cmd would look for these names in the current folder first.
set NoDefaultCurrentDirectoryInExePath=1

rem Windows comes with a `python` that only points to the Store. It fails this test.
set "FOUND="
for %%P in ("py -3" "python" "python3") do if not defined FOUND (
    call %%~P -I -c "import sys; sys.exit(sys.version_info < (3, 11))" <nul >nul 2>nul
    if not errorlevel 1 set "FOUND=%%~P"
)
if defined FOUND goto run
echo wintergames needs Python 3.11 or newer, and found none. The `python` that comes>&2
echo with Windows is only a link to the Microsoft Store. Install a real one with>&2
echo     winget install Python.Python.3.13>&2
echo or from python.org. Then open a new window, and run this again.>&2
exit /b 3

:share
echo cmd has moved to %SystemRoot%, as it does when the current folder is on a network>&2
echo share, so your file names would lead nowhere. Give the share a drive letter with>&2
echo `net use`, and work there. Or leave cmd out, and begin the command with>&2
echo     py "%~dp0invoke">&2
exit /b 3

:run
%FOUND% "%~dp0invoke" %*
exit /b %errorlevel%
