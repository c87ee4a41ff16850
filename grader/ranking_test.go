package grader

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/planschool/planschool/datasets"
)

var sixReasons = []string{
	"102 destroys the database", "103 opens 5432 to the internet", "101 deletes all six web servers",
	"106 upgrades Postgres", "105 restarts the API", "104 adds a tag",
}

func layOut(format string, labels ...string) string {
	var text strings.Builder
	for i, reason := range sixReasons {
		label := fmt.Sprint(i + 1)
		if labels != nil {
			label = labels[i]
		}
		text.WriteString(strings.NewReplacer("{n}", label, "{pr}", reason[:3], "{why}", reason[4:]).Replace(format))
	}
	return text.String()
}

func TestLayouts(t *testing.T) {
	exercise := freeTextExercise(t, "rank")
	answers := []string{
		layOut("{n}. {pr} {why}\n", "I", "II", "III", "IV", "V", "VI"),
		layOut("{n}) {pr} {why}\n", "a", "b", "c", "d", "e", "f"),
		layOut("{n} {pr} {why}\n", "①", "②", "③", "④", "⑤", "⑥"),
		layOut("{n} {pr} {why}\n", "1️⃣", "2️⃣", "3️⃣", "4️⃣", "5️⃣", "6️⃣"),
		layOut("{n}: {pr} {why}\n", "One", "Two", "Three", "Four", "Five", "Six"),
		layOut("{n} place: {pr} {why}\n", "1st", "2nd", "3rd", "4th", "5th", "6th"),
		layOut("{n}. {pr} {why}\n", "1", "2", "3", "4", "5", "Last"),
		layOut("{n}. {pr} {why}\n", "1", "2", "2", "4", "5", "5"),
		layOut("{n}. {pr} {why}\n", "0", "1", "2", "3", "4", "5"),
		layOut("{n}. {pr}\n") + "\nWhy:\n" + layOut("{n}. {pr} {why}\n"),
		layOut("{n}. {pr}\n") + "\n" + layOut("- {pr} {why}\n"),
		layOut("{n}. {pr}\n") + layOut("{pr}: {why}\n"),
		"My rules:\n1. Data first\n2. Then exposure\n\nSo:\n" + layOut("{n}. {pr} {why}\n"),
		"\ufeffRank,PR,Reason\n" + layOut("{n},{pr},\"{why}\"\n"),
		"Rank;PR;Reason\n" + layOut("{n};{pr};{why}\n"),
		"| PR | Rank | Reason |\n|---|---|---|\n" + layOut("| {pr} | {n} | {why} |\n"),
		"104 is the longest and the dullest.\n\n" + layOut("{pr} {why}\n"),
		layOut("{pr} {why}\n") + "\n102 is the one that I would block.",
		layOut("{n}. {pr} {why}\n") + "\nQuestions:\n1. Is there a backup?\n2. Who approves 103?",
	}
	for _, format := range []string{
		"{n}. {pr} {why}\r", "{n}.) {pr} {why}\n", "{n}- {pr} {why}\n", "{n}º {pr} {why}\n", "{n}、{pr}：{why}\n", "Rank {n}: PR #{pr} – {why}\n",
		"**{n}.** **PR-{pr}**: {why}\n\n", "> {n}. {pr} {why}\n", "- {n}. {pr} {why}\n", "    {n}. {pr} {why}\n", "{n}.\n{pr}\n{why}\n",
		"{n}. {pr}\n\n{why}\n\n", "{n}. {pr}\n   a) {why}\n   b) that is all I saw\n", "{n}. {pr}\n1. {why}\n", "{n}. {why} (#{pr})\n", "{n}) {pr} {why}; ",
		"{n}. {pr} {why} ", "{n}. plan-pr-{pr}: {why}\n", "{n}. pr_{pr} {why}\n", "{n}. [{pr}] {why}\n", "[{n}] [PR {pr}](https://example.com/pull/{pr}) {why}\n",
		"#{pr} {why}\n", "Pull request {pr}: {why}\n", "{pr}. {why}\n", "{pr}) {why}\n", "{n}/6 {pr} {why}\n", "{n}. HIGH - {pr} - {why}\n",
		"{n}. PR: {pr}\n   Reason: {why}\n", "{n}.{n}. {pr} {why}\n", "{n}\u00a0{pr}\u00a0{why}\u200b\n", "## {pr}\n{why}\n\n",
	} {
		answers = append(answers, layOut(format))
	}
	for _, answer := range answers {
		if verdict := markText(t, exercise, answer); verdict.Outcome != Passed || len(verdict.FalseClaims) > 0 {
			t.Errorf("%q: got %v and false claims %v", answer, passedChecks(verdict), verdict.FalseClaims)
		}
	}
}

func TestFormNeverChangesAVerdict(t *testing.T) {
	exercise, random := freeTextExercise(t, "rank"), rand.New(rand.NewPCG(1, 2))
	numbers, gaps := regexp.MustCompile(`(?m)^([1-9])[.)] `), regexp.MustCompile(`(\S) `)
	renumber := func(style string) func(string) string {
		return func(s string) string {
			if len(numbers.FindAllString(s, 2)) < 2 {
				return s // a list on one line
			}
			return numbers.ReplaceAllString(s, style)
		}
	}
	lineEnds := func(end string) func(string) string { return strings.NewReplacer("\r\n", end, "\n", end).Replace }
	changes := map[string]func(string) string{
		"upper case": strings.ToUpper,
		"lower case": strings.ToLower,
		"mixed case": func(s string) string {
			return strings.Map(func(r rune) rune { return unicode.To(random.IntN(2), r) }, s)
		},
		"CRLF": lineEnds("\r\n"), "CR": lineEnds("\r"), "trailing spaces": lineEnds("  \n"),
		"wide gaps":       func(s string) string { return gaps.ReplaceAllString(s, "$1   ") },
		"hard spaces":     func(s string) string { return strings.ReplaceAll(s, " ", "\u00a0") },
		"padding":         func(s string) string { return "\n\n" + s + "\n\n" },
		"indent":          func(s string) string { return "  " + strings.ReplaceAll(s, "\n", "\n  ") },
		"numbers as (1)":  renumber("($1) "),
		"numbers as #1":   renumber("#$1 "),
		"numbers as 1 -":  renumber("$1 - "),
		"numbers and tab": renumber("$1.\t"),
	}
	for _, answer := range labelledAnswers(t, "testdata/ranking/reading-a-plan/*.jsonl") {
		want := markText(t, exercise, answer.Answer)
		for name, change := range changes {
			got := markText(t, exercise, change(answer.Answer))
			if !maps.Equal(passedChecks(got), passedChecks(want)) || len(got.FalseClaims) != len(want.FalseClaims) {
				t.Errorf("%s with %s: got %v and %d false claims, want %v and %d",
					answer.ID, name, passedChecks(got), len(got.FalseClaims), passedChecks(want), len(want.FalseClaims))
			}
		}
	}
}

// otherHazards are exercises on what the first ranking's plans do not show.
func otherHazards(t testing.TB) []*Exercise {
	t.Helper()
	exercises := []*Exercise{courseExercise(t, "hidden-effects", "rank")}
	for id, fact := range map[string]string{
		"terraform/queue-305-storage-costs": "{finding: protection-off}",
		"terraform/queue-308-housekeeping":  "{finding: rename}",
		"terraform/target-misses-the-edit":  "{finding: incomplete-plan}",
		"terraform/exporter-permissions":    "{finding: wildcard-permissions}",
		"terraform/scratch-volume-size":     "{finding: disk-shrink}",
	} {
		exercise, err := explainExercise([]*datasets.Dataset{builtIn(t, id)}, "", fact)
		if err != nil {
			t.Fatal(err)
		}
		exercises = append(exercises, exercise)
	}
	return exercises
}

func FuzzRanking(f *testing.F) {
	exercises := append(otherHazards(f), freeTextExercise(f, "rank"), freeTextExercise(f, "one-sentence"), freeTextExercise(f, "beyond-the-title"))
	for _, answer := range labelledAnswers(f, "testdata/ranking/reading-a-plan/tuning.jsonl")[:40] {
		f.Add(answer.Answer)
	}
	f.Add("İ1.İpr1 ẞx6 webİ0 \xff[0]-/+ .. n't")
	f.Fuzz(func(t *testing.T, answer string) {
		for _, exercise := range exercises {
			checkSpans(t, exercise, answer)
		}
	})
}

// Real words in a random order reach far more of the reader than random bytes do.
func TestShuffledWordsAreRead(t *testing.T) {
	exercises := append(otherHazards(t), freeTextExercise(t, "rank"), freeTextExercise(t, "beyond-the-title"))
	pieces, random := regexp.MustCompile(`\w+ ?|[^\w ]`), rand.New(rand.NewPCG(3, 4))
	var all []string
	for _, answer := range labelledAnswers(t, "testdata/ranking/reading-a-plan/*.jsonl") {
		all = append(all, pieces.FindAllString(answer.Answer, -1)...)
	}
	for i := range 3000 {
		var answer strings.Builder
		for range 1 + random.IntN(8) {
			from := random.IntN(len(all) - 4)
			answer.WriteString(strings.Join(all[from:from+1+random.IntN(4)], ""))
		}
		checkSpans(t, exercises[i%2], answer.String())
	}
}

func checkSpans(t *testing.T, exercise *Exercise, answer string) {
	t.Helper()
	verdict := markText(t, exercise, answer)
	var spans []Span
	for _, check := range verdict.Checks {
		spans = append(spans, check.Earned...)
	}
	for _, claim := range verdict.FalseClaims {
		spans = append(spans, claim.Span)
	}
	for _, span := range spans {
		if span.Start < 0 || span.Start >= span.End || span.End > len(answer) || utf8.ValidString(answer) && !utf8.ValidString(answer[span.Start:span.End]) {
			t.Fatalf("span %v is no part of %q", span, answer)
		}
	}
}

func BenchmarkRankingTypical(b *testing.B) {
	exercise := freeTextExercise(b, "rank")
	answers := labelledAnswers(b, "testdata/ranking/reading-a-plan/*.jsonl")
	for i := 0; b.Loop(); i++ {
		markText(b, exercise, answers[i%len(answers)].Answer)
	}
}

// Each text at a tenth of the limit and at the limit should read at the same rate.
func BenchmarkRankingGrowth(b *testing.B) {
	exercise := freeTextExercise(b, "rank")
	for _, text := range []struct{ name, repeated string }{
		{"list", exercise.Model},
		{"prose", "102 deletes the database, which is worse than 104, and 101 removes web servers. "},
		{"unpunctuated", "not the web servers deleted it "},
		{"names", "101 102 103 "},
		{"lines", "1. 101\n"},
		{"nouns", "web server "},
	} {
		for _, size := range []int{MaxAnswer / 10, MaxAnswer} {
			answer := ("101 " + strings.Repeat(text.repeated, size))[:size]
			b.Run(fmt.Sprintf("%s/%d", text.name, size), func(b *testing.B) {
				b.SetBytes(int64(size))
				for b.Loop() {
					markText(b, exercise, answer)
				}
			})
		}
	}
}
