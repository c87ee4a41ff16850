// Command score compares the grader's verdicts on ranking answers with their labels, and with a keyword grader's.
//
//	go run ./internal/score -lesson reading-a-plan answers.jsonl
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"strings"
)

func main() {
	log.SetFlags(0)
	lesson := flag.String("lesson", "reading-a-plan", "the lesson whose ranking exercise the files answer")
	flag.Parse()
	if flag.NArg() == 0 {
		log.Fatal("name one or more files of labelled answers")
	}
	answers, err := readAnswers(flag.Args())
	if err != nil {
		log.Fatal(err)
	}
	graded, err := scoreGrader(context.Background(), *lesson, answers)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("grader:   %s\nbaseline: %s\nmisses:\n%s\n", graded, scoreBaseline(answers), strings.Join(graded.misses, "\n"))
}
