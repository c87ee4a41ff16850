package draft

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	lazy "go.podman.io/storage/pkg/regexp"

	"golang.org/x/text/unicode/norm"
)

var (
	extensions = lazy.Delayed(`(?i)(\.(json|jsonl|txt|text|log|out|md|plan|tfplan|diff|patch))+$`)
	// Dates, versions, regions and masks have digits that are nobody's number.
	notNumbers = lazy.Delayed(`(?i)(19|20)\d\d[-_.]?[01]\d[-_.]?[0-3]\d([T_ ]\d\d[-:.]?\d\d([-:.]?\d\d)?)?\b|\d+(\.\d+)+|(east|west|north|south|central|redacted)-\d+`)
	numbered   = lazy.Delayed(`(?i)^(pr|mr|pull|request|plan|tfplan|change)?(\d{1,9})$`)
	endsInRun  = lazy.Delayed(`^\pL{3,}(\d{2,9})$`)
)

var genericWords = []string{"plan", "tfplan", "pr", "mr", "change", "output", "terraform", "show"}

func isGeneric(word string) bool { return slices.Contains(genericWords, strings.ToLower(word)) }

// identify gives what the files of one dataset have in common, and the part of
// the name that says something. For pr-12/plan.json, that is the folder's.
func identify(name string) (key, stem string) {
	dir, stem := path.Dir(name), extensions.ReplaceAllString(path.Base(name), "")
	if folder := path.Base(dir); (stem == "" || isGeneric(stem)) && len(wordsOf(folder)) > 0 {
		return dir + "/", folder
	}
	return path.Join(dir, strings.ToLower(stem)), stem
}

func wordsOf(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r) })
}

// candidates lists the numbers in a name, the likeliest to be a pull request's first.
func candidates(stem string) []int {
	var marked, bare, attached []int
	words := wordsOf(notNumbers.ReplaceAllString(strings.ReplaceAll(stem, "_", " "), " "))
	for i, word := range words {
		if match := numbered.FindStringSubmatch(word); match != nil {
			number, _ := strconv.Atoi(match[2]) // at most nine digits
			before := strings.ToLower(cmp.Or(match[1], words[max(i-1, 0)]))
			if slices.Contains([]string{"pr", "mr", "pull", "request"}, before) {
				marked = append(marked, number)
			} else {
				bare = append(bare, number)
			}
		} else if match := endsInRun.FindStringSubmatch(word); match != nil {
			number, _ := strconv.Atoi(match[1])
			attached = append(attached, number)
		}
	}
	return slices.DeleteFunc(slices.Concat(marked, bare, attached), func(n int) bool { return n == 0 })
}

// numbersOf gives each name the first of its numbers that no other name has in that place, or 0.
func numbersOf(stems []string) []int {
	type use struct{ place, number int }
	lists, uses := make([][]int, len(stems)), map[use]int{}
	for i, stem := range stems {
		lists[i] = candidates(stem)
		for place, number := range lists[i] {
			uses[use{place, number}]++
		}
	}
	numbers := make([]int, len(stems))
	for i, list := range lists {
		for place, number := range list {
			if uses[use{place, number}] == 1 && !slices.Contains(numbers, number) {
				numbers[i] = number
				break
			}
		}
	}
	return numbers
}

// titleOf makes "Web autoscaling" of plan-pr-101-web-autoscaling.
func titleOf(stem string, number int) string {
	words := wordsOf(stem)
	if number != 0 {
		words = slices.DeleteFunc(words, func(word string) bool {
			return isGeneric(word) || numbered.MatchString(word) && slices.Contains(candidates(word), number)
		})
		if len(words) == 0 {
			return fmt.Sprint("Pull request ", number)
		}
	}
	title := cmp.Or(strings.Join(words, " "), "plan")
	first, size := utf8.DecodeRuneInString(title)
	return string(unicode.ToUpper(first)) + title[size:]
}

// Title makes "Near misses" of near-misses.
func Title(slug string) string { return titleOf(slug, 0) }

// Slug spells text in small ASCII letters, digits and dashes, or is fallback if none is left.
func Slug(text, fallback string) string {
	const longest = 60
	slug := strings.Join(wordsOf(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsMark(r) || r == '\'' || r == '’':
			return -1
		case r > unicode.MaxASCII:
			return ' '
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(text))), "-")
	return cmp.Or(strings.TrimRight(slug[:min(len(slug), longest)], "-"), fallback)
}

// settleNames gives each new plan a folder that no other has, and one without a number such a title too.
func settleNames(plans, others []Plan) {
	names, titles := map[string]bool{}, map[string]bool{}
	for _, p := range slices.Concat(others, slices.DeleteFunc(slices.Clone(plans), func(p Plan) bool { return !p.Stored })) {
		names[strings.ToLower(p.Name)], titles[strings.ToLower(p.Title)] = true, true
	}
	unused := func(used map[string]bool, text, format string) string {
		free := text
		for n := 2; used[strings.ToLower(free)]; n++ {
			free = fmt.Sprintf(format, text, n)
		}
		used[strings.ToLower(free)] = true
		return free
	}
	for i := range plans {
		p := &plans[i]
		if p.Stored {
			continue
		}
		p.Title = cmp.Or(p.Title, titleOf(p.Name, p.Number))
		if p.Number == 0 {
			p.Title = unused(titles, p.Title, "%s (%d)")
		}
		p.Name = unused(names, Slug(p.Name, "plan"), "%s-%d")
	}
}
