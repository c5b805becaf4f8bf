require "digest"
require "ripper"

def without_positions(node)
  return node unless node.is_a?(Array)
  node.reject { _1 in [Integer, Integer] | [:void_stmt] }.map { without_positions(_1) }
end

$stdin.read.split.each do |path|
  tree = Ripper.sexp(File.read(path, encoding: "UTF-8"))
  puts tree && Digest::MD5.hexdigest(without_positions(tree).inspect)
end
