import { aroundTown, plotCount, Square, TownRings } from "shared/Config/Layout";
import { ball, box, disc, drum, egg, finished, mirrored, moved, type Pieces, placed, prop, times } from "../kit";
import { blossom, bunnyEars, heart, mascot, sparkle } from "../motifs";
import { candy, Hue, SHINY, SOLID } from "../palette";
import { circle, PAVING } from "./ground";
import { flowerBush, parkBench } from "./nature";

function planter(hex: string): Pieces {
	const behind = moved([0, 0, 0], blossom(2, 2, [0, 2.15, -1.45], Hue.white), 180);
	return [drum(5.4, 1.4, [0, 0.7, 0], hex, SOLID), moved([0, 1.1, 0], [flowerBush(Hue.berry), behind])];
}

function iceCreamCart(): Pieces {
	return [
		box([7, 3, 3.4], [0, 2.3, 0], Hue.mint, SOLID),
		box([7.6, 0.4, 4], [0, 3.9, 0], Hue.white),
		mirrored(disc(2.6, 3.8, [2.2, 1.3, 0], Hue.berry), drum(0.3, 4, [3.3, 6, 0], Hue.white)),
		times(5, (stripe) => egg([2, 1.8, 5], [1.6 * (stripe - 2), 8.3, 0], stripe % 2 === 0 ? Hue.lemon : Hue.white)),
		times(3, (index) =>
			moved(
				[2 * (index - 1), 4.1, -0.6],
				[egg([0.9, 2, 0.9], [0, 0.6, 0], Hue.wood), ball(1.3, [0, 1.6, 0], candy(index * 2))],
			),
		),
	];
}

function plaza(): Pieces {
	return [
		circle(TownRings.square, 0, PAVING, SOLID),
		circle(23, 0.04, Hue.blush),
		circle(20, 0.08, PAVING),
		times(plotCount * 2, (index) =>
			placed(aroundTown(index / 2, 36), drum(index % 2 === 0 ? 5 : 3, 0.2, [0, -0.06, 0], candy(index))),
		),
		times(plotCount / 2, (index) => placed(aroundTown(index * 2 + 0.5, 27), parkBench(candy(index)))),
		times(plotCount / 2, (index) => placed(aroundTown(index * 2 + 1.5, 27), planter(candy(index)))),
		placed(aroundTown(7.5, 46), iceCreamCart()),
	];
}

function fountain(): Pieces {
	const spray = { transparency: 0.45 };
	return [
		drum(26, 1.8, [0, 0.9, 0], Hue.white, SOLID),
		drum(23.4, 0.2, [0, 1.8, 0], Hue.water, SHINY),
		drum(5, 4, [0, 3.6, 0], Hue.lavender, SOLID),
		egg([13, 3, 13], [0, 5.4, 0], Hue.white),
		drum(13.4, 1, [0, 6.1, 0], Hue.white),
		drum(12, 0.2, [0, 6.6, 0], Hue.water, SHINY),
		drum(6.4, 1.4, [0, 7.2, 0], Hue.lavender),
		times(plotCount, (turn) => [
			placed(aroundTown(turn, 6.9), [
				egg([1.3, 6.4, 0.9], [0, 3.6, 0], Hue.ice, spray),
				egg([2.6, 1, 2.6], [0, 2, 0.2], Hue.white),
			]),
			placed(aroundTown(turn + 0.5, 12.4), ball(1.8, [0, 2.2, 0], candy(turn))),
		]),
		moved(
			[0, 7.8, 0],
			[
				mascot(10, Hue.pink),
				bunnyEars(2.8, 5.5, [0, 9.8, 0], Hue.pink),
				heart(3.2, 0.3, [0, 4.4, 0.7], Hue.white),
			],
		),
	];
}

/** It shows a case at `Square.frameCaseOffset`. */
function caseFrame(hex: string, mount: string): Pieces {
	return [
		box([3, 2.2, 1.6], [0, 1.1, 0.2], Hue.white, SOLID),
		box([5, 6, 0.6], [0, 5, 0.3], hex, SOLID),
		box([4, 5, 0.8], [0, 5, 0.3], mount, { name: "Mount" }),
		sparkle(2.8, [0, 5, 0.7], Hue.pink),
		disc(2, 0.5, [0, 8, 0.35], hex),
		sparkle(1.2, [0, 8.3, 0], Hue.white),
	];
}

/** Each client letters it. */
function banner(hex: string): Pieces {
	const { offset, width, height } = Square.banner;
	const [y, z] = [offset.Y, offset.Z + 0.35];
	return [
		mirrored(drum(0.6, y, [6, y / 2, z + 0.4], Hue.white), disc(height + 0.6, 0.46, [width / 2, y, z], hex)),
		box([width, height + 0.6, 0.5], [0, y, z], hex),
	];
}

function leaderboard(hex: string): Pieces {
	return [
		mirrored(drum(0.7, 11, [3.7, 5.5, 0.2], Hue.white, SOLID), ball(1.2, [3.7, 11.3, 0.2], Hue.gold)),
		box([7.2, 8.6, 0.5], [0, 6.3, 0.2], hex, SOLID),
		box([6.2, 7.6, 0.2], [0, 6.3, -0.05], Hue.cream, { name: "Board" }),
		heart(2.4, 0.6, [0, 11.2, 0.2], hex),
	];
}

function statuePlinth(): Pieces {
	return [
		drum(11, 0.8, [0, 0.4, 0], Hue.lavender, SOLID),
		drum(7, 2.6, [0, 2.1, 0], Hue.white, SOLID),
		drum(7.6, 0.5, [0, 3.6, 0], Hue.gold, { ...SHINY, name: "Top" }),
		heart(1.8, 0.4, [0, 2, -3.45], Hue.gold, SHINY),
	];
}

function photoSpot(): Pieces {
	const balloons = 13;
	return [
		drum(13, 0.2, [0, -0.04, -1], Hue.blush),
		heart(11, 0.8, [0, 4.4, 2.4], Hue.berry, SOLID),
		heart(8.6, 0.4, [0, 4.5, 1.9], Hue.blush),
		times(balloons, (index) => {
			const angle = (index / (balloons - 1)) * math.pi;
			return ball(2.9, [8 * math.cos(angle), 1.4 + 10.5 * math.sin(angle), 2], candy(index));
		}),
	];
}

function numbered(name: string, frames: readonly CFrame[], make: (index: number) => Pieces): Model[] {
	return frames.map((frame, index) => prop(`${name}${index + 1}`, placed(frame, make(index))));
}

export function square(): Model[] {
	return [
		prop("Plaza", plaza()),
		prop("Fountain", fountain()),
		prop("StatuePlinth", placed(Square.statue, statuePlinth())),
		prop("PhotoSpot", placed(Square.photoSpot, photoSpot())),
		...numbered("EntryFrame", Square.entryFrames, (index) => caseFrame(candy(index), Hue.cream)),
		...numbered("HallOfFameFrame", Square.hallOfFameFrames, () => finished(SHINY, caseFrame(Hue.gold, Hue.grape))),
		...numbered("EntryBanner", Square.entryBanners, () => banner(Hue.pink)),
		...numbered("HallOfFameBanner", Square.hallOfFameBanners, () => banner(Hue.grape)),
		...numbered("Leaderboard", Square.boards, (index) => leaderboard(candy(index))),
	];
}
