@py -3 "%~dp0launch.py" test %*
