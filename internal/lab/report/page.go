package report

import (
	_ "embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"io"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/limbic/limbic/internal/base/files"
	"github.com/limbic/limbic/internal/lab"
	"github.com/limbic/limbic/internal/scenario"
)

//go:embed page.html
var pageText string

// Write writes the page and the two tables into a folder.
func Write(dir string, r *lab.Results) error {
	return r.Publish(dir, func() error {
		for name, write := range map[string]func(io.Writer, *lab.Results) error{lab.PageName: page, lab.ReadingsName: readings, lab.MeansName: means} {
			name = filepath.Join(dir, name)
			if err := files.Write(name, func(w io.Writer) error { return write(w, r) }); err != nil {
				return fmt.Errorf("cannot write %s: %w", name, err)
			}
		}
		return nil
	})
}

// section is one question, with its answer in each cell.
type section struct {
	*lab.Answer
	Answers []lab.Answer
	Plots   []template.URL
}

func page(w io.Writer, r *lab.Results) error {
	var checks, measures []section
	for rest := r.Answers; len(rest) > 0; {
		n := slices.IndexFunc(rest, func(a lab.Answer) bool { return !alike(a.Question, rest[0].Question) })
		if n < 0 {
			n = len(rest)
		}
		s := section{Answer: &rest[0], Answers: rest[:n]}
		if s.Every > 0 {
			for i := range s.Answers {
				s.Plots = append(s.Plots, picture(seriesPlot(r, &s.Answers[i], s.Answers)))
			}
		}
		rest = rest[n:]
		if s.Bounds == nil {
			measures = append(measures, s)
		} else {
			s.Plots = append(s.Plots, picture(checkPlot(r, s.Answers)))
			checks = append(checks, s)
		}
	}
	t, err := template.New(lab.PageName).Funcs(template.FuncMap{
		"mean": mean, "interval": interval, "faults": faults, "gaps": gaps, "seriesGaps": seriesGaps, "needs": needs, "brief": brief, "label": r.Label, "unexpected": r.Unexpected,
		"remarks": remarks, "inEveryRun": inEveryRun,
		"verdict": func(a *lab.Answer) string { return verdict(r, a) },
		"seeIt":   func(a *lab.Answer) string { return seeIt(r, a) },
		"first":   func(a *lab.Answer, line int) *lab.Estimate { return &a.Lines[line].Points[0] },
	}).Parse(pageText)
	if err != nil {
		return err
	}
	return t.Execute(w, struct {
		*lab.Results
		Summary          string
		Fixed            []string
		Checks, Measures []section
	}{r, summary(r), fixed(r.Plan), checks, measures})
}

// alike reports whether two answers can share a heading and a plot. A sweep can change the question itself.
func alike(a, b *scenario.Question) bool {
	return a.Name == b.Name && a.Claim == b.Claim && a.Reported == b.Reported && a.For == b.For && a.Every == b.Every &&
		reflect.DeepEqual(a.Bounds, b.Bounds) && (a.Bounds == nil || len(a.Values) == len(b.Values))
}

// fixed lists the settings that are not swept.
func fixed(p *lab.Plan) []string {
	return slices.DeleteFunc(slices.Clone(p.Cells[0].Set), func(setting string) bool {
		key, _, _ := strings.Cut(setting, "=")
		return slices.Contains(p.Swept, key)
	})
}

// picture embeds a plot as an image, so that a reader can save it and no script in it can run.
func picture(svg []byte) template.URL {
	return template.URL("data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString(svg))
}
