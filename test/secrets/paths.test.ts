import { expect, test } from "vitest";
import { isSecretPath } from "../../src/secrets/paths.ts";

test.each([
  ".env",
  "api/.ENV.Production",
  ".env.local",
  "deploy/prod.env",
  "home/.ssh/id_ed25519",
  "tls/server.key",
  "release.jks",
  ".npmrc",
  ".aws/credentials",
  "ops/.docker/config.json",
  "terraform.tfstate",
])("%s is a secret path", (path) => expect(isSecretPath(path)).toBe(true));

test.each([
  ".env.example",
  ".env.local.sample",
  "example.env",
  ".env.ts",
  ".env.deploy.sh",
  ".envrc",
  ".env/main.py",
  ".github/workflows/.env.yml",
  "Dockerfile.env",
  "src/secrets.ts",
  "credentials.py",
  "id_rsa.pub",
  "id_rsa.go",
  "my.aws/credentials",
])("%s is not", (path) => expect(isSecretPath(path)).toBe(false));
