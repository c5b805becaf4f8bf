<?php
while ($path = trim((string) fgets(STDIN))) {
    try {
        $tokens = @PhpToken::tokenize(file_get_contents($path), TOKEN_PARSE);
        echo md5(implode("\0", array_filter($tokens, fn ($token) => !$token->isIgnorable())));
    } catch (CompileError) {
    }
    echo "\n";
}
