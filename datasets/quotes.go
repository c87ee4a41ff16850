package datasets

import (
	"fmt"
	"slices"
	"strings"
)

// Quoted finds the lines that a story quotes, or says why it cannot. Quotes
// outlast line numbers, which move when a plan's text is added or recorded again.
func (d *Dataset) Quoted(quote string) (numbers []int, problem string) {
	quote = sentence(quote)
	var whole, part []int
	for i, line := range d.Printed.Lines {
		text := sentence(line.Text)
		wanted, _ := strings.CutPrefix(quote, sentence(line.Address)+": ")
		switch {
		case wanted == "":
		case text == wanted:
			whole = append(whole, i+1)
		case strings.Contains(text, wanted):
			part = append(part, i+1)
		}
	}
	switch {
	case whole != nil:
		return whole, ""
	case part == nil:
		return nil, fmt.Sprintf("no line of the plan has %q; copy it from the plan's page", quote)
	case slices.ContainsFunc(part, func(n int) bool {
		return sentence(d.Printed.Lines[n-1].Text) != sentence(d.Printed.Lines[part[0]-1].Text)
	}):
		return nil, fmt.Sprintf("%q fits %d lines that differ, from line %d on; quote the whole of one", quote, len(part), part[0])
	}
	return part, ""
}

// Quote spells a line for a story, with its resource's address if another resource has the same line.
func (d *Dataset) Quote(number int) string {
	line := d.Printed.Lines[number-1]
	same, _ := d.Quoted(line.Text)
	if line.Address != "" && slices.ContainsFunc(same, func(n int) bool { return d.Printed.Lines[n-1].Address != line.Address }) {
		return line.Address + ": " + sentence(line.Text)
	}
	return sentence(line.Text)
}
