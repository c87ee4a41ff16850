// Package numeral finds the numbers in a short answer, in digits or in English words.
package numeral

import (
	"slices"
	"strconv"
	"strings"

	lazy "go.podman.io/storage/pkg/regexp"

	"golang.org/x/text/unicode/norm"
)

var (
	// A word takes its digits with it, so that ec2 and web[0] hold no number.
	token     = lazy.Delayed(`\pL[\pL\d_]*(?:\[\d+\])?|(?:^[-−])?\d+(?:[.,]\d+)*`)
	thousands = lazy.Delayed(`^-?\d{1,3}(?:,\d{3})+(?:\.\d+)?$`)
	qualifier = lazy.Delayed(`(?i)(?:\b(?:not|than|least|most|over|under)|n['’]t|[<>≤≥≠]=?|!=)\s*(\S+)`)

	small = strings.Fields("zero one two three four five six seven eight nine ten eleven twelve " +
		"thirteen fourteen fifteen sixteen seventeen eighteen nineteen")
	tens     = strings.Fields("twenty thirty forty fifty sixty seventy eighty ninety")
	nothings = []string{"none", "nothing", "no", "nil", "nought"}
)

// Find gives the distinct numbers in text, in their order.
func Find(text string) []float64 {
	words := token.FindAllString(strings.ToLower(norm.NFKC.String(strings.TrimSpace(text))), -1)
	var numbers []float64
	for rest := words; len(rest) > 0; {
		number, used := readNumber(rest)
		if used > 0 && !slices.Contains(numbers, number) {
			numbers = append(numbers, number)
		}
		rest = rest[max(used, 1):]
	}
	// "None" is zero only by itself: "19, and none destroyed" answers 19.
	if len(numbers) == 0 && len(words) > 0 && slices.Contains(nothings, words[0]) && !slices.Contains(words, "idea") && !slices.Contains(words, "clue") {
		return []float64{0}
	}
	return numbers
}

// Qualified reports a number that is bounded or denied, as in "more than 3" and "not 19".
func Qualified(text string) bool {
	for _, match := range qualifier.FindAllStringSubmatch(text, -1) {
		if len(Find(match[1])) > 0 {
			return true
		}
	}
	return false
}

// readNumber reads the number at the start of words, and says how many it took.
func readNumber(words []string) (number float64, used int) {
	if number, ok := readDigits(words[0]); ok {
		return number, 1
	}
	switch {
	case len(words) >= 3 && words[0] == "half" && words[1] == "a" && words[2] == "dozen":
		return 6, 3
	case words[0] == "dozen":
		return 12, 1
	}
	value, used := readBelowHundred(words)
	if used < len(words) && words[used] == "hundred" {
		value, used = max(value, 1)*100, used+1
		rest := words[used:]
		if len(rest) > 1 && rest[0] == "and" {
			rest = rest[1:]
		}
		if remainder, more := readBelowHundred(rest); more > 0 {
			value, used = value+remainder, len(words)-len(rest)+more
		}
	}
	return float64(value), used
}

func readDigits(word string) (float64, bool) {
	word = strings.Replace(word, "−", "-", 1)
	if !strings.ContainsAny(word[:1], "-0123456789") {
		return 0, false // ParseFloat would take "inf" and "nan"
	}
	if thousands.MatchString(word) {
		word = strings.ReplaceAll(word, ",", "")
	}
	number, err := strconv.ParseFloat(strings.Replace(word, ",", ".", 1), 64)
	return number, err == nil
}

func readBelowHundred(words []string) (value, used int) {
	if len(words) == 0 {
		return 0, 0
	}
	if value := slices.Index(small, words[0]); value >= 0 {
		return value, 1
	}
	ten := slices.Index(tens, words[0])
	if ten < 0 {
		return 0, 0
	}
	value = (ten + 2) * 10
	if len(words) > 1 {
		if unit := slices.Index(small[1:10], words[1]); unit >= 0 {
			return value + unit + 1, 2
		}
	}
	return value, 1
}
