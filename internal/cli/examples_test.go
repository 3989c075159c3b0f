package cli_test

import (
	"regexp"
	"strings"
	"testing"
)

func TestEachCommandsHelpHasExamplesThatRun(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs every example")
	}
	t.Chdir(t.TempDir())
	// In this order each finds the files that it needs.
	for _, command := range []string{"run", "why", "replay", "lab", "merge", "new", "check"} {
		_, help, _ := limbic(command, "--help")
		examples := regexp.MustCompile(`(?m)^    limbic (.*)$`).FindAllStringSubmatch(help, -1)
		if len(examples) == 0 {
			t.Errorf("%s has no example in:\n%s", command, help)
		}
		for _, example := range examples {
			if status, _, errOut := limbic(strings.Fields(example[1])...); status != 0 {
				t.Errorf("limbic %s: status %d, %s", example[1], status, errOut)
			}
		}
	}
}

func TestVersionPrintsOneLineAndOpensNothing(t *testing.T) {
	for _, word := range []string{"--version", "version"} {
		if status, out, errOut := limbic(word); status != 0 || errOut != "" || !regexp.MustCompile(`^limbic \S.*, go1\..*\n$`).MatchString(out) {
			t.Errorf("%s: status %d, %q, %q", word, status, out, errOut)
		}
	}
}
