package main

import (
	"bufio"
	"crypto/md5"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"reflect"
)

func isNotPosition(_ string, field reflect.Value) bool {
	return field.Type() != reflect.TypeOf(token.NoPos)
}

func main() {
	for paths := bufio.NewScanner(os.Stdin); paths.Scan(); fmt.Println() {
		if file, err := parser.ParseFile(token.NewFileSet(), paths.Text(), nil, parser.SkipObjectResolution); err == nil {
			hash := md5.New()
			ast.Fprint(hash, nil, file, isNotPosition)
			fmt.Printf("%x", hash.Sum(nil))
		}
	}
}
