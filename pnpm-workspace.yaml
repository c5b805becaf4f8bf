packages:
  - packages/*
  - tooling

# Their binaries come in platform packages, so no install script has to run.
allowBuilds:
  "@anthropic-ai/claude-code": false
  esbuild: false
  koffi: false
  pnpm: false
  yarn: false
