package yamldoc

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

// outdentedAbove looks for the cause of an error in an earlier line. A line that has slipped to the left is often valid
// where it stands, and the parser stumbles only on the next of its level. It gives the line, from 0, and the spaces that it lacks, if any.
func (p *parser) outdentedAbove(stumbled int) (line, spaces int) {
	level := indentOf(p.lines[stumbled])
	line = p.lastWithin(stumbled, level-1)
	if line < 0 {
		return 0, 0
	}
	// What belongs at that level is the line's start, or else what follows its dashes.
	for _, spaces := range []int{level - indentOf(p.lines[line]), level - afterDashes(p.lines[line])} {
		if spaces > 0 && p.looksOutdented(line, spaces, stumbled) && p.parsesWith(line, spaces) {
			return line, spaces
		}
	}
	return 0, 0
}

// looksOutdented tells a line that is too far left from one that is followed by a line too far right. It is so if the level
// that it would move to is in use before it, if it leaves a key with nothing under it, or if its indentation is the rarer.
func (p *parser) looksOutdented(line, spaces, stumbled int) bool {
	own := indentOf(p.lines[line])
	level := own + spaces
	under := slices.DeleteFunc(slices.Clone(p.lines[line+1:stumbled]), func(l string) bool { return !hasContent(l) })
	if opensBlock(p.lines[line]) && len(under) > 0 {
		// It may just be the first line under it that is too far right, unless others agree with that one.
		agreed := linesAt(under, indentOf(under[0])) > 1 || isItem(under[0]) != isItem(p.lines[stumbled])
		key, _, _ := strings.Cut(strings.Repeat(" ", spaces)+p.lines[line], ":")
		isKnownThere := slices.ContainsFunc(p.lines, func(other string) bool { return strings.HasPrefix(other, key+":") })
		isOdd := func(level int) bool { return level > 0 && linesAt(p.lines, level) == 1 }
		return isOdd(own) || isKnownThere || agreed && !isOdd(level)
	}
	if before := p.lastWithin(line, level); before >= 0 {
		text := p.lines[before]
		leavesKey := before == p.lastWithin(line, anyLevel) && opensBlock(text) && afterDashes(text) >= own
		if level <= afterDashes(text) || leavesKey {
			return true
		}
	}
	return linesAt(p.lines, own) < linesAt(p.lines, level)
}

func (p *parser) parsesWith(line, spaces int) bool {
	mended := slices.Clone(p.lines)
	mended[line] = strings.Repeat(" ", spaces) + mended[line]
	return yaml.Unmarshal([]byte(strings.Join(mended, "\n")), &yaml.Node{}) == nil
}

const anyLevel = LargestFile

// lastWithin gives the last line before another that is indented by at most so much, or -1. Comments do not count.
func (p *parser) lastWithin(before, most int) int {
	for i, line := range slices.Backward(p.lines[:before]) {
		if hasContent(line) && indentOf(line) <= most {
			return i
		}
	}
	return -1
}

func linesAt(lines []string, level int) (n int) {
	for _, line := range lines {
		if hasContent(line) && indentOf(line) == level {
			n++
		}
	}
	return n
}

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

func afterDashes(line string) int { return len(line) - len(strings.TrimLeft(line, " -")) }

func isItem(line string) bool { return afterDashes(line) > indentOf(line) }

func hasContent(line string) bool {
	line = strings.TrimSpace(line)
	return line != "" && line[0] != '#'
}

// opensBlock reports whether a line ends with a key's colon.
func opensBlock(line string) bool {
	line, _, _ = strings.Cut(line, " #")
	return strings.HasSuffix(strings.TrimSpace(line), ":")
}
