package portable

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// onlyReports tells whether a file's numbers are shown, and never enter the state.
func onlyReports(file string) bool {
	file = filepath.ToSlash(file)
	return strings.Contains(file, "/internal/session/snapshot/") || strings.Contains(file, "/internal/session/history/compare.go")
}

var fusedInstruction = regexp.MustCompile(`\((.+\.go:\d+)[^)]*\)\s+FN?M(?:ADD|SUB)[SD]\s`)

// fusedLines gives each file:line at which arm64 has a fused multiply-add. No
// other target fuses more. It reads the compiler's listing and not a binary,
// which would lack the functions that only a library's user calls.
func fusedLines(t *testing.T, folders ...string) (lines []string) {
	crossBuilds(t)
	dependOn(t, folders)
	_, listing := goTool(t, arm64, append([]string{"build", noDebugInfo, "-gcflags=" + module + "/...=-S"}, folders...)...)
	if !strings.Contains(listing, "\tFMULD\t") {
		t.Fatalf("the listing has no plain product either:\n%.1000s", listing)
	}
	for line := range strings.Lines(listing) {
		if !strings.Contains(line, "\tF") {
			continue
		}
		if match := fusedInstruction.FindStringSubmatch(line); match != nil {
			lines = append(lines, match[1])
		}
	}
	slices.Sort(lines)
	return slices.Compact(lines)
}

func TestNoProductIsFusedWithASum(t *testing.T) {
	for _, line := range fusedLines(t, simulationFolders(t)...) {
		if !onlyReports(line) {
			t.Errorf("%s: arm64 fuses a product into this sum; write the product as float64(x*y)", line)
		}
	}
}

func TestAFusedProductIsFoundByItsLine(t *testing.T) {
	if got, want := baseNames(fusedLines(t, "./testdata/fused")), []string{"fused.go:12", "fused.go:6"}; !slices.Equal(got, want) {
		t.Errorf("found %v, want %v", got, want)
	}
}

func baseNames(paths []string) (names []string) {
	for _, path := range paths {
		names = append(names, filepath.Base(path))
	}
	return names
}
