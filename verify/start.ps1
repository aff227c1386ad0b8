# Starts `verify` or `lock` on the runner's Node, which lies beside the worker that started this script.
$ErrorActionPreference = 'Stop'
$worker = Get-Process -Id (Get-CimInstance Win32_Process -Filter "ProcessId=$PID").ParentProcessId
$runner = Split-Path (Split-Path $worker.Path)
& "$runner\externals\node24\bin\node.exe" "$PSScriptRoot\..\dist\$($args[0])\index.js"
exit $LASTEXITCODE
