package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// release is the commit that today's speed is compared with.
const release = "ea62620"

// build is a stepper, and the city of the source that it was built from.
type build struct{ program, city string }

// buildToday builds the stepper against this checkout, in a folder.
func buildToday(root, folder string) (build, error) {
	b := build{program: filepath.Join(folder, "today.exe"), city: filepath.Join(root, "scenarios", "city")}
	_, err := output(filepath.Join(root, "bench"), "go", "build", "-o", b.program, "./city/stepper")
	return b, err
}

// buildRelease takes the release out of this checkout's history into a folder, and builds the stepper against it.
func buildRelease(root, folder string) (build, error) {
	source, archive := filepath.Join(folder, release), filepath.Join(folder, "release.tar")
	b := build{program: filepath.Join(folder, "release.exe"), city: filepath.Join(source, "scenarios", "city")}
	if _, err := output(root, "git", "archive", "--prefix", release+"/", "--output", archive, release); err != nil {
		return b, err
	}
	if _, err := output(folder, "tar", "-xf", archive); err != nil {
		return b, err
	}
	if err := os.CopyFS(filepath.Join(source, "stepper"), os.DirFS(filepath.Join(root, "bench", "city", "stepper"))); err != nil {
		return b, err
	}
	_, err := output(source, "go", "build", "-o", b.program, "./stepper")
	return b, err
}

// output runs a program in a folder, and gives all that it printed.
func output(folder, program string, args ...string) (string, error) {
	command := exec.Command(program, args...)
	command.Dir = folder
	out, err := command.CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("%s %s: %w\n%s", program, args[0], err, bytes.TrimSpace(out))
	}
	return string(out), nil
}
