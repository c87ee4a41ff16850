package appeals

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/planschool/planschool/grader"
	"github.com/planschool/planschool/internal/contentfile"
)

// withSample adds an answer to the samples of an exercise's file. It rewrites
// that key alone, so the author's comments and layout elsewhere stay.
func withSample(file []byte, answer string, outcome grader.Outcome) ([]byte, error) {
	var before, after struct {
		Samples grader.Samples `yaml:"samples"`
	}
	text := strings.ReplaceAll(string(file), "\r\n", "\n")
	if err := contentfile.DecodePart([]byte(text), &before); err != nil {
		return nil, err
	}
	samples := writeSamples(addTo(before.Samples, answer, outcome))

	lines := slices.Collect(strings.Lines(strings.TrimSuffix(text, "\n") + "\n"))
	start := slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(line, "samples:") })
	end := len(lines)
	if start < 0 {
		start = end
	} else if next := slices.IndexFunc(lines[start+1:], startsKey); next >= 0 {
		end = start + 1 + next
	}
	edited := []byte(strings.Join(slices.Replace(lines, start, end, samples), ""))

	if err := contentfile.DecodePart(edited, &after); err != nil {
		return nil, err
	}
	if writeSamples(after.Samples) != samples {
		return nil, errors.New("the samples do not read back")
	}
	return edited, nil
}

func startsKey(line string) bool { return !strings.ContainsAny(line[:1], " \t\n#}") }

// addTo lists an answer once, under its outcome.
func addTo(samples grader.Samples, answer string, outcome grader.Outcome) grader.Samples {
	for listed, list := range map[grader.Outcome]*[]string{
		grader.Passed: &samples.Pass, grader.Failed: &samples.Fail, grader.Unreadable: &samples.Unreadable,
	} {
		*list = slices.DeleteFunc(*list, func(sample string) bool { return sample == answer })
		if listed == outcome {
			*list = append(*list, answer)
		}
	}
	return samples
}

func writeSamples(samples grader.Samples) string {
	var out strings.Builder
	out.WriteString("samples:\n")
	write := func(key string, answers []string) {
		if len(answers) > 0 {
			out.WriteString("  " + key + ":\n")
		}
		for _, answer := range answers {
			out.WriteString(listItem(answer))
		}
	}
	write("pass", samples.Pass)
	write("fail", samples.Fail)
	write("unreadable", samples.Unreadable)
	return out.String()
}

// listItem spells an answer as a block if it has several lines and nothing that a block would lose.
func listItem(answer string) string {
	body, endsLine := strings.CutSuffix(answer, "\n")
	unprintable := func(r rune) bool { return r != '\n' && !strconv.IsPrint(r) }
	if !strings.Contains(body, "\n") || body != strings.TrimSpace(body) || strings.Contains(body, " \n") || strings.ContainsFunc(body, unprintable) {
		return "    - " + strconv.Quote(answer) + "\n" // Go's escapes are all YAML's too
	}
	var block strings.Builder
	block.WriteString("    - |")
	if !endsLine {
		block.WriteString("-")
	}
	for line := range strings.SplitSeq(body, "\n") {
		block.WriteString(strings.TrimRight("\n      "+line, " "))
	}
	return block.String() + "\n"
}
