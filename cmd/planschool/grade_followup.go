package main

import (
	"fmt"
	"io"

	"github.com/planschool/planschool/grader"
)

const howToChoose = "Send the answer again, with a last line of `Outcome:` and an option's number or its words."

type followUpJSON struct {
	*grader.FollowUp
	HowToAnswer string `json:"how_to_answer"`
}

func newFollowUpJSON(asked *grader.FollowUp) *followUpJSON {
	if asked == nil {
		return nil
	}
	return &followUpJSON{asked, howToChoose}
}

// writeFollowUps prints the questions that the answer has a choice for, and then the one that is open.
func writeFollowUps(out io.Writer, verdict grader.Verdict) {
	for _, choice := range verdict.Choices {
		fmt.Fprintf(out, "  %s\n      chosen: %s\n", choice.Question, choice.Option)
	}
	if asked := verdict.FollowUp; asked != nil {
		fmt.Fprintf(out, "  %s\n", asked.Question)
		for i, option := range asked.Options {
			fmt.Fprintf(out, "    %d. %s\n", i+1, option)
		}
		fmt.Fprintln(out, howToChoose)
	}
}
