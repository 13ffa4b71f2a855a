import { allSessions, type Session } from "server/Core/Sessions";
import { boardsCodec, hallOfFameCodec } from "shared/Codec/gallery";
import { BOARD_IDS, type BoardId, GalleryCloud } from "shared/Config/Gallery";
import { likesIn } from "shared/GalleryRecords";
import { unpackRecipe } from "shared/Rules/packedRecipe";
import type { BoardRow, Boards, Winner } from "shared/Types";
import { readBoards } from "./boards";
import { lastClosedWeek, ranksOf } from "./hallOfFame";
import { learnNames, nameOf } from "./names";
import { attempt } from "./stores";
import { feed } from "./visitors";

/** Something that a server reads for all of its players, and reads again when it is old or its week has turned. */
class Display<T> {
	private value?: T;
	private week?: number;
	private readAt = 0;
	private isReading = false;
	private hasAnswer = false;

	public constructor(
		private readonly read: (week: number) => T,
		private readonly send: (session: Session, value: T | undefined) => void,
	) {}

	public show(session: Session): void {
		if (this.hasAnswer) this.send(session, this.value);
	}

	public refresh(week: number): void {
		if (this.isReading || (week === this.week && os.clock() < this.readAt)) return;
		// Through an outage the last answer stays up, but never another week's.
		if (week !== this.week) this.value = undefined;
		[this.week, this.isReading] = [week, true];
		const answer = () => {
			this.hasAnswer = true;
			for (const session of allSessions()) this.show(session);
		};
		task.spawn(() => {
			const patience = task.delay(GalleryCloud.patienceSec, answer);
			const isRead = attempt(() => (this.value = this.read(week)));
			task.cancel(patience);
			this.readAt = os.clock() + (isRead ? GalleryCloud.squareSec : GalleryCloud.retrySec);
			this.isReading = false;
			answer();
		});
	}
}

function readWinners(week: number): readonly Winner[] {
	const framed = ranksOf(week).filter(({ recipe }) => recipe !== undefined);
	learnNames(framed.map(({ userId }) => userId));
	return framed.mapFiltered(({ rank, userId, score, recipe: packed }) => {
		const recipe = unpackRecipe(packed!);
		return recipe && { rank, name: nameOf(userId), likes: likesIn(score), recipe };
	});
}

function readNamedBoards(): Boards {
	const rows = readBoards();
	const named = {} as Record<BoardId, BoardRow[]>;
	for (const id of BOARD_IDS) {
		learnNames(rows[id].map(({ userId }) => userId));
		named[id] = rows[id].map(({ userId, score }) => ({ name: nameOf(userId), score }));
	}
	return named;
}

const hallOfFame = new Display(readWinners, (session, winners) =>
	feed(session, "hallOfFame", hallOfFameCodec, winners),
);
const boards = new Display(readNamedBoards, (session, rows) => feed(session, "boards", boardsCodec, rows));

export function refreshSquare(): void {
	hallOfFame.refresh(lastClosedWeek());
	// The boards turn with the Hall of Fame, by the same delay, so that midnight sends no crowd of servers to list them.
	boards.refresh(lastClosedWeek());
}

export function showSquare(session: Session): void {
	hallOfFame.show(session);
	boards.show(session);
}
