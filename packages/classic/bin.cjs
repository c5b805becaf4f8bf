#!/usr/bin/env node
require("@squad/installer").main({ pack: __dirname });
