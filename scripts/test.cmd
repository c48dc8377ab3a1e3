@"%~dp0python.cmd" "%~dp0launch.py" test %*
