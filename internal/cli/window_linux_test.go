package cli_test

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

func TestTheCommandOfferedWithoutADisplayIsQuoted(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir+"/my room", os.DirFS(breakRoom)); err != nil {
		t.Fatal(err)
	}
	child := exec.Command(os.Args[0], dir+"/my room")
	child.Env = append(os.Environ(), asCommand+"=1", "DISPLAY=", "WAYLAND_DISPLAY=")
	if out, _ := child.CombinedOutput(); !strings.Contains(string(out), "limbic run '"+dir+"/my room'") {
		t.Errorf("it says %s", out)
	}
}
