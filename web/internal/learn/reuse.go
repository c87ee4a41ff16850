package learn

import (
	"context"
	"io"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"github.com/planschool/planschool/internal/progress"
	"github.com/planschool/planschool/lessons"
	"github.com/planschool/planschool/web/internal/exercise"
	"github.com/planschool/planschool/web/internal/parts"
	"github.com/planschool/planschool/web/internal/planview"
)

func isReading(block lessons.Block) bool {
	return block.Kind != lessons.ExerciseBlock && block.Kind != lessons.ViewerBlock && block.Kind != lessons.ScorecardBlock
}

// readingPart is a lesson's reading from one block up to the next exercise, which compresses best as one.
type readingPart struct {
	lesson *lessons.Lesson
	from   int
}

func (p readingPart) Render(ctx context.Context, w io.Writer) (err error) {
	blocks := p.lesson.Blocks
	for i := p.from; err == nil && i < len(blocks) && isReading(blocks[i]); i++ {
		err = reading(blocks[i]).Render(ctx, w)
	}
	return err
}

// cardPart is shared by everyone who has yet to answer.
type cardPart struct{ exercise.Card }

func (p cardPart) Render(ctx context.Context, w io.Writer) error {
	read, err := p.Read()
	if err != nil {
		return err
	}
	return exercise.SharedView(read).Render(ctx, w)
}

func reusedCard(card exercise.Card) templ.Component {
	if card.Verdict != nil || card.Problem != "" {
		return exercise.View(card) // the reply to one post, which nobody will ask for again
	}
	return templ.Join(parts.Reuse(cardPart{card}), exercise.ShownTo(card))
}

// stepsPart is the list of a lesson's exercises.
type stepsPart struct {
	lesson *lessons.Lesson
	marks  string // one for each exercise
}

const finishedMark = "x"

func newStepsPart(v lessonView) stepsPart {
	var marks strings.Builder
	for _, each := range v.Exercises {
		if progress.Finished(v.Lesson, v.cards[each].Standing) {
			marks.WriteString(finishedMark)
		} else {
			marks.WriteString("-")
		}
	}
	return stepsPart{v.Lesson, marks.String()}
}

func (p stepsPart) finished(i int) bool { return p.marks[i:i+1] == finishedMark }

func (p stepsPart) Render(ctx context.Context, w io.Writer) error {
	t := topic{Lesson: p.lesson}
	for i, each := range p.lesson.Exercises {
		if !each.Form.Ungraded {
			if t.progress.Graded++; p.finished(i) {
				t.progress.Passed++
			}
		}
	}
	return steps(t, p).Render(ctx, w)
}

// viewerPart is a plan in the viewer.
type viewerPart struct {
	dataset *lessons.Dataset
	place   int
	locks   any // a lockChain, or nil
}

// lockChain is a list that can be compared, as a slice cannot.
type lockChain struct {
	first planview.Lock
	rest  any
}

func newViewerPart(dataset *lessons.Dataset, place int, locks []planview.Lock) viewerPart {
	part := viewerPart{dataset: dataset, place: place}
	for _, lock := range slices.Backward(locks) {
		part.locks = lockChain{lock, part.locks}
	}
	return part
}

func (p viewerPart) Render(ctx context.Context, w io.Writer) error {
	var locks []planview.Lock
	for link, ok := p.locks.(lockChain); ok; link, ok = link.rest.(lockChain) {
		locks = append(locks, link.first)
	}
	return planview.InLesson(p.dataset, p.place, locks).Render(ctx, w)
}
