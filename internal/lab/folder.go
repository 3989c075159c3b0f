package lab

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
)

// The files that report a batch, in its folder.
const (
	PageName     = "report.html"
	ReadingsName = "readings.csv"
	MeansName    = "means.csv"
)

// previousFolder holds the batch that a folder had before, until the new one has its report.
const previousFolder = "previous-batch"

// reports has a pattern for the start of each of those files, to tell it from a user's file of the same name.
var reports = map[string]*regexp.Regexp{
	PageName:     regexp.MustCompile(`(?s)^<!doctype html>.*: Limbic lab</title>`),
	ReadingsName: regexp.MustCompile(`^name,.*value,time,seed,reading\r?\n`),
	MeansName:    regexp.MustCompile(`^name,.*value,time,seeds,mean,low,high,holds,claim(,unclear,missing,fault)?\r?\n`),
}

// checkFolder refuses a folder in which a report would replace a user's file.
func checkFolder(dir string) error {
	for _, base := range []string{PageName, ReadingsName, MeansName} {
		for _, name := range []string{filepath.Join(dir, base), filepath.Join(dir, previousFolder, base)} {
			if err := checkReport(name, reports[base]); err != nil && !errors.Is(err, fs.ErrNotExist) {
				return fmt.Errorf("cannot replace %s: %w; move it, or choose another folder", name, err)
			}
		}
	}
	return nil
}

func checkReport(name string, start *regexp.Regexp) error {
	info, err := os.Lstat(name)
	switch {
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return errors.New("it is not an ordinary file")
	case info.Mode().Perm()&0o200 == 0:
		return errors.New("it is read-only")
	}
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	if !start.MatchReader(bufio.NewReader(io.LimitReader(file, 1<<20))) {
		return errors.New("the lab did not write it")
	}
	return nil
}

// Publish calls write to put a batch's report in a folder. The previous batch is deleted only once that has succeeded.
func (p *Plan) Publish(dir string, write func() error) error {
	names, err := listRunFiles(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	for _, name := range names {
		f, err := readRunFile(name, false)
		if err != nil {
			return err
		}
		if f.Plan.Fingerprint != p.Fingerprint {
			return fmt.Errorf("%s holds runs of another batch; choose another folder for this report", name)
		}
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	// Replacing them one by one could leave a mix of two reports.
	if err := setReportAside(dir); err != nil {
		return err
	}
	if err := write(); err != nil {
		return err
	}
	dropPrevious(dir)
	return nil
}

func setReportAside(dir string) error {
	if err := checkFolder(dir); err != nil {
		return err
	}
	for name := range reports {
		if err := setAside(dir, name); err != nil {
			return err
		}
	}
	return nil
}

// setAside moves a file of a folder, if it is there, to the same place in previousFolder.
func setAside(dir, name string) error {
	from, to := filepath.Join(dir, name), filepath.Join(dir, previousFolder, name)
	_, err := os.Lstat(from)
	if err == nil {
		err = os.MkdirAll(filepath.Dir(to), 0o777)
	}
	if err == nil {
		err = os.Rename(from, to)
	}
	// Another shard may have just moved it.
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

// dropPrevious deletes the lab's own files in previousFolder, and the folder if it is then empty.
// Errors are ignored, because a file that stays behind does no harm.
func dropPrevious(dir string) {
	previous := filepath.Join(dir, previousFolder)
	for base, start := range reports {
		if name := filepath.Join(previous, base); checkReport(name, start) == nil {
			_ = os.Remove(name)
		}
	}
	for _, name := range []string{Whole.file(), runsFolder, "."} {
		_ = os.Remove(filepath.Join(previous, name))
	}
}
