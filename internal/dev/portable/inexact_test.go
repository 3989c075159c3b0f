package portable

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// inexactFunction matches those of package math whose last bit depends on the processor.
var inexactFunction = regexp.MustCompile(`^(A?(Sin|sin|Cos|cos|Tan|tan)(h|2|cos)?|Exp(2|m1)?|Log(2|10|1p)?|Pow|Cbrt|Hypot|Erf.*|Gamma|Lgamma|[JY][01n])$`)

// inexactLines gives each file:line that names such a function.
func inexactLines(t *testing.T, folder string) (lines []string) {
	names, err := filepath.Glob(filepath.Join(folder, "*.go"))
	if err != nil {
		t.Fatal(err)
	}
	positions := token.NewFileSet()
	for _, name := range names {
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(positions, name, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			if s, ok := node.(*ast.SelectorExpr); ok && fmt.Sprint(s.X) == "math" && inexactFunction.MatchString(s.Sel.Name) {
				lines = append(lines, fmt.Sprintf("%s:%d", name, positions.Position(s.Pos()).Line))
			}
		}
	}
	return lines
}

func TestNoInexactFunctionIsUsed(t *testing.T) {
	// A turned shape's corners are rounded to a grain far above the error.
	const rounds = "/internal/world/tiled/shape.go"
	for _, folder := range simulationFolders(t) {
		for _, line := range inexactLines(t, folder) {
			if !onlyReports(line) && !strings.Contains(filepath.ToSlash(line), rounds) {
				t.Errorf("%s: this function of package math differs between processors", line)
			}
		}
	}
}

func TestAnInexactFunctionIsFoundByItsLine(t *testing.T) {
	if got, want := baseNames(inexactLines(t, "testdata/fused")), []string{"fused.go:15"}; !slices.Equal(got, want) {
		t.Errorf("found %v, want %v", got, want)
	}
}
