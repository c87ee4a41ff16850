// Command score holds the product against labelled inputs: the grader's verdicts on
// ranking answers or review comments, or the findings on folders of plans.
//
//	go run ./internal/score -lesson reading-a-plan answers.jsonl
//	go run ./internal/score -comments comments.jsonl
//	go run ./internal/score -plans folder
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"slices"
	"strings"
)

func main() {
	log.SetFlags(0)
	lesson := flag.String("lesson", "reading-a-plan", "the lesson whose ranking exercise the files answer")
	plans := flag.String("plans", "", "a folder of plans with an expected.tsv, to score in place of answers")
	comments := flag.String("comments", "", "a file of labelled review comments, to score in place of answers")
	flag.Parse()
	if *comments != "" {
		builtin, drafted, err := scoreComments(context.Background(), *comments)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("built-in: %s\ndrafted:  %s\nmisses:\n%s\n", builtin, drafted,
			strings.Join(slices.Concat(builtin.misses, drafted.misses, builtin.asked, drafted.asked), "\n"))
		return
	}
	if *plans != "" {
		found, err := scorePlans(*plans)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%s\nmisses:\n%s\n", found, strings.Join(found.misses, "\n"))
		return
	}
	if flag.NArg() == 0 {
		log.Fatal("name one or more files of labelled answers")
	}
	answers, err := readLines[labelledAnswer](flag.Args()...)
	if err != nil {
		log.Fatal(err)
	}
	graded, err := scoreGrader(context.Background(), *lesson, answers)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("grader:   %s\nbaseline: %s\nmisses:\n%s\n", graded, scoreBaseline(answers), strings.Join(graded.misses, "\n"))
}
