package e2e

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/dev/fixture"
)

func needNeovim(t *testing.T) {
	err := exec.Command("nvim", "--clean", "--headless", "-c", `if !has("nvim-0.11") | cquit | endif`, "-c", "quit").Run()
	if err != nil && os.Getenv("LIMBIC_REQUIRE_DISPLAY") == "1" {
		t.Fatal("this test needs Neovim 0.11 or later:", err)
	}
	if err != nil {
		t.Skip("this test needs Neovim 0.11 or later:", err)
	}
}

// Neovim is set up with the lines of the manual, and testdata/neovim.lua then types in it.
func TestInNeovimAMisspeltRoomIsMarkedCompletedAndFollowed(t *testing.T) {
	needNeovim(t)
	manual, err := os.ReadFile("../docs/editors.md")
	if err != nil {
		t.Fatal(err)
	}
	script, err := filepath.Abs("testdata/neovim.lua")
	if err != nil {
		t.Fatal(err)
	}
	const rules = "rules:\n  # Zoë's 🍞\n  Bake:\n    do: [{say: \"Café 👩‍🍳 e\u0301\"}, {go_to: Hall}]\n"
	const want = `marked: Kitchn
message: no parameter, role, participant, agent or place is named "Kitchn"; did you mean "Kitchen"?
completed: {go_to: Kitchen}]
help: Kitchen: room
followed to: map.tmx, at Kitchen' type='room'
`
	for name, saved := range map[string]string{"LF": rules, "CRLF and BOM": "\ufeff" + strings.ReplaceAll(rules, "\n", "\r\n")} {
		t.Run(name, func(t *testing.T) {
			dir, files := t.TempDir(), fixture.Files("include: rules.yaml\nagents: {Zoë: {spawn: Hall}}")
			if err := os.CopyFS(dir, files); err != nil {
				t.Fatal(err)
			}
			setUp := regexp.MustCompile("(?s)```lua\n(.*?)```").FindSubmatch(manual)[1]
			for file, data := range map[string][]byte{"init.lua": setUp, "test/rules.yaml": []byte(saved)} {
				if err := os.WriteFile(filepath.Join(dir, file), data, 0o600); err != nil {
					t.Fatal(err)
				}
			}
			path := filepath.Dir(built(t)) + string(os.PathListSeparator) + os.Getenv("PATH")
			ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
			defer cancel()
			nvim := exec.CommandContext(ctx, "nvim", "--clean", "-l", script, "-u", "init.lua", "test/rules.yaml")
			var complaints strings.Builder
			nvim.Dir, nvim.Stderr, nvim.Env = dir, &complaints, append(os.Environ(), "PATH="+path, "XDG_STATE_HOME="+dir)
			if got, err := nvim.Output(); err != nil || string(got) != want {
				t.Errorf("%v\n%s\n%s", err, got, &complaints)
			}
		})
	}
}
