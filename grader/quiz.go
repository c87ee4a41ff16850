package grader

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	lazy "go.podman.io/storage/pkg/regexp"
)

const maxOptions = 8

// quizSpec is questions with one right option each, marked together.
type quizSpec struct {
	Common    `yaml:",inline"`
	Questions []struct {
		Text    string       `yaml:"text"`
		Options []quizOption `yaml:"options"`
	} `yaml:"questions"`
}

type quizOption struct {
	Text    string `yaml:"text"`
	Correct bool   `yaml:"correct"`
	Why     string `yaml:"why"`
}

func (s *quizSpec) build(b *builder) (task, error) {
	if len(s.Questions) == 0 {
		return nil, fieldErrorf("questions", "a quiz needs at least one question")
	}
	var form Form
	var key []int
	for i, question := range s.Questions {
		path := fmt.Sprintf("questions[%d]", i)
		if question.Text == "" || len(question.Options) < 2 || len(question.Options) > maxOptions {
			return nil, fieldErrorf(path, "a question needs its text, and 2 to %d options", maxOptions)
		}
		shown := Question{Text: question.Text}
		for j, option := range question.Options {
			if option.Text == "" || option.Why == "" {
				return nil, fieldErrorf(fmt.Sprintf("%s.options[%d]", path, j), "an option needs its text, and a `why` that explains it")
			}
			if option.Correct {
				key = append(key, j)
			}
			shown.Options = append(shown.Options, option.Text)
		}
		if len(key) != i+1 {
			return nil, fieldErrorf(path, "mark exactly one option `correct: true`")
		}
		form.Questions = append(form.Questions, shown)
	}
	b.exercise.Form, b.exercise.Model = form, WriteChoices(key)
	return s, nil
}

func (s *quizSpec) grade(_ context.Context, _ Runner, answer string) (Verdict, error) {
	choices := ReadChoices(answer, len(s.Questions))
	if choices == nil {
		return unreadable("Give one letter for each of the %d questions, as in “1. b”.", len(s.Questions)), nil
	}
	if skipped := slices.Index(choices, -1); skipped >= 0 {
		return unreadable("Question %d has no answer yet. The questions are marked together, so choose an option for each.", skipped+1), nil
	}
	var checks []Check
	for i, question := range s.Questions {
		if choices[i] >= len(question.Options) {
			return unreadable("Question %d has no option %c.", i+1, 'a'+choices[i]), nil
		}
		chosen := question.Options[choices[i]]
		checks = append(checks, Check{
			ID: fmt.Sprintf("question-%d", i+1), Label: question.Text, Passed: chosen.Correct,
			Feedback: fmt.Sprintf("You chose “%s”. %s", strings.TrimSuffix(chosen.Text, "."), strings.TrimSpace(chosen.Why)),
		})
	}
	return allOf(checks...), nil
}

// WriteChoices spells the options chosen, by index, as an answer. -1 is no choice.
func WriteChoices(choices []int) string {
	var lines []string
	for i, choice := range choices {
		if choice >= 0 && choice < maxOptions {
			lines = append(lines, fmt.Sprintf("%d. %c", i+1, 'a'+choice))
		}
	}
	return strings.Join(lines, "\n")
}

var choiceToken = lazy.Delayed(`\d+|\pL+`)

// ReadChoices reads "1. b 2. a", "b, a" or "ba" as an index for each question,
// -1 where there is none. It returns nil for an answer that says something twice
// or answers a question that is not there.
func ReadChoices(answer string, questions int) []int {
	tokens := choiceToken.FindAllString(strings.ToLower(answer), -1)
	if len(tokens) == 1 && len(tokens[0]) == questions && strings.Trim(tokens[0], "abcdefgh") == "" {
		tokens = strings.Split(tokens[0], "")
	}
	choices := slices.Repeat([]int{-1}, questions)
	next := 0
	for _, token := range tokens {
		if number, err := strconv.Atoi(token); err == nil {
			next = number - 1
		} else if len(token) == 1 && token[0] < 'a'+maxOptions {
			if next < 0 || next >= questions || choices[next] >= 0 {
				return nil
			}
			choices[next] = int(token[0] - 'a')
			next++
		}
	}
	return choices
}
