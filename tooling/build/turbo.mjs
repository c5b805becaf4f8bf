// Sets the variable here because a package script has no way to do it that works in every shell.
process.env.TURBO_TELEMETRY_DISABLED = "1";
await import("turbo/bin/turbo");
