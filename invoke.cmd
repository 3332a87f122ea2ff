@echo off
rem Finds a Python, and gives it the launcher that lies beside this file.
setlocal
set "WINTERGAMES_CALLED=%~dp0invoke"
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

:run
%FOUND% "%~dp0invoke" %*
exit /b %errorlevel%
