// Package manual reads the pages that teach, so that tests can do as their reader does.
package manual

import (
	"regexp"
	"strings"
)

// Section is the text under one of a page's second-level headings.
type Section struct{ Title, Text string }

// Sections splits a page. The first has no title.
func Sections(page string) []Section {
	parts := strings.Split(page, "\n## ")
	sections := []Section{{Text: parts[0]}}
	for _, part := range parts[1:] {
		title, text, _ := strings.Cut(part, "\n")
		sections = append(sections, Section{title, text})
	}
	return sections
}

// Block gives the first block of code whose fence has some words, such as "yaml append", or "".
func (s Section) Block(fence string) string {
	_, rest, _ := strings.Cut(s.Text, "```"+fence+"\n")
	block, _, _ := strings.Cut(rest, "```")
	return block
}

var change = regexp.MustCompile("Change `(.+?)` to `(.+?)`")

// Change gives the words that the section has its reader change, and what to.
func (s Section) Change() (from, to string) {
	if found := change.FindStringSubmatch(s.Text); found != nil {
		return found[1], found[2]
	}
	return "", ""
}

// Follow gives a scenario file with the section's block in place of the key that it starts with, or added at the end.
func (s Section) Follow(file string) string {
	if block := s.Block("yaml replace"); block != "" {
		key, _, _ := strings.Cut(block, "\n")
		file = regexp.MustCompile(`(?m)^`+regexp.QuoteMeta(key)+`\n( .*\n)*`).ReplaceAllLiteralString(file, block)
	}
	return file + s.Block("yaml append")
}
