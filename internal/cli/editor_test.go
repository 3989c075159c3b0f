package cli

import (
	"strings"
	"testing"
)

func TestEachEditorIsGivenTheLineInItsOwnWay(t *testing.T) {
	const file = "/a b/$(x); y.yaml"
	for chosen, want := range map[string]string{
		"code --wait":     "code|--wait|--goto|" + file + ":7",
		"/opt/bin/subl":   "/opt/bin/subl|" + file + ":7",
		"GoLand.exe":      "GoLand.exe|--line|7|" + file,
		"emacsclient  -n": "emacsclient|-n|+7|" + file,
		" ":               strings.Join(systemEditor(), "|") + "|" + file,
	} {
		if got := strings.Join(editorCommand(chosen, file, 7), "|"); got != want {
			t.Errorf("%q gives %s", chosen, got)
		}
	}
}
