# Puts the workflow's certificate into the user's store, and tells the later steps how to sign.
$ErrorActionPreference = 'Stop'

$file = Join-Path $env:RUNNER_TEMP 'certificate.pfx'
[IO.File]::WriteAllBytes($file, [Convert]::FromBase64String($env:CERTIFICATE))
$password = ConvertTo-SecureString $env:CERTIFICATE_PASSWORD -AsPlainText -Force
$certificate = Import-PfxCertificate $file -CertStoreLocation Cert:\CurrentUser\My -Password $password |
    Where-Object HasPrivateKey
Remove-Item $file

$signtool = Get-Item "${env:ProgramFiles(x86)}\Windows Kits\10\bin\10.*\x64\signtool.exe" |
    Sort-Object FullName | Select-Object -Last 1
$options = "/sha1 $($certificate.Thumbprint) /fd SHA256 /tr http://timestamp.digicert.com /td SHA256"
Add-Content $env:GITHUB_ENV "NEON_PARLOR_WINDOWS_SIGN='$($signtool.FullName)' sign $options"
