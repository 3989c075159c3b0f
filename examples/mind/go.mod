module github.com/limbic/limbic/examples/mind

go 1.26.0

require github.com/limbic/limbic v0.0.0

replace github.com/limbic/limbic => ../..
