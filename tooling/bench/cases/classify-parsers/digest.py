"""Python, YAML and TOML."""
import ast, hashlib, sys, tomllib, warnings
import yaml

warnings.simplefilter("ignore")


class WithoutDocstrings(ast.NodeTransformer):
    def visit_Expr(self, node):
        return None if isinstance(node.value, ast.Constant) and isinstance(node.value.value, str) else node


def program(source, extension):
    if extension == "py":
        return ast.dump(WithoutDocstrings().visit(ast.parse(source)))
    return tomllib.loads(source.decode()) if extension == "toml" else list(yaml.parse(source))


for path in sys.stdin.read().split():
    try:
        with open(path, "rb") as file:
            print(hashlib.md5(repr(program(file.read(), path.rsplit(".", 1)[1])).encode()).hexdigest())
    except (SyntaxError, ValueError, RecursionError, yaml.YAMLError):
        print()
