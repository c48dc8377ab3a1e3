@echo off
rem Runs the first Python that is new enough. Not every installation has the py launcher.
for %%p in ("py -3" "python") do (
  %%~p -c "import sys; sys.exit(sys.version_info < (3, 11))" 2>nul && (set "found=%%~p" & goto run)
)
echo Spieleabend braucht Python 3.11 oder neuer: https://www.python.org/downloads/ 1>&2
exit /b 1
:run
%found% %*
