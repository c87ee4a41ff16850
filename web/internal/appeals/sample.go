package appeals

import (
	"slices"

	"github.com/planschool/planschool/grader"
	"github.com/planschool/planschool/lessons/draft"
)

// withSample adds an answer to the samples of an exercise's file.
func withSample(file []byte, answer string, outcome grader.Outcome) ([]byte, error) {
	exercise, err := draft.ReadExercise(file)
	if err != nil {
		return nil, err
	}
	exercise.Samples = addTo(exercise.Samples, answer, outcome)
	return exercise.Onto(file)
}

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
