#!/bin/bash
# Puts the workflow's secrets into a new keychain, and tells the later steps to sign and notarize.
set -euo pipefail

keychain=$RUNNER_TEMP/signing.keychain-db
file=$RUNNER_TEMP/certificate.p12
password=$(openssl rand -hex 16)

security create-keychain -p "$password" "$keychain"
security set-keychain-settings -t 21600 "$keychain"
security unlock-keychain -p "$password" "$keychain"
base64 --decode <<<"$CERTIFICATE" >"$file"
security import "$file" -f pkcs12 -k "$keychain" -P "$CERTIFICATE_PASSWORD" -T /usr/bin/codesign
rm "$file"
# Without this, codesign would wait for somebody to allow it the key.
security set-key-partition-list -S apple-tool:,apple: -k "$password" "$keychain" >/dev/null
security list-keychains -d user -s "$keychain" login.keychain

identity=$(security find-identity -v -p codesigning "$keychain" |
    awk '/Developer ID Application/ { print $2 }')
echo "NEON_PARLOR_MACOS_IDENTITY=${identity:?it is not a Developer ID Application certificate}" \
    >>"$GITHUB_ENV"

if [ -n "$APPLE_APP_PASSWORD" ]; then
    xcrun notarytool store-credentials neon-parlor --keychain "$keychain" \
        --apple-id "$APPLE_ID" --team-id "$APPLE_TEAM_ID" --password "$APPLE_APP_PASSWORD"
    echo "NEON_PARLOR_NOTARY_KEYCHAIN=$keychain" >>"$GITHUB_ENV"
fi
