import { decode, encode } from "shared/Codec";
import { townEntriesCodec } from "shared/Codec/gallery";
import { likesIn, scoreAfterLikes, scoreAfterReplacing, scoreOf } from "shared/GalleryRecords";
import { newPlayerData } from "shared/PlayerData";
import { likeRefusal, likesLeft, prizeGems, withLike } from "shared/Rules/gallery";
import { packRecipe, unpackRecipe } from "shared/Rules/packedRecipe";
import { DAY_SEC, weekStart } from "shared/Rules/week";
import { assertSame } from "test/support/same";
import { randomRecipe } from "test/support/samples";

const WEEK = 2974;
const MONDAY = weekStart(WEEK);
const ENTRY = { week: WEEK, userId: 7, revision: 1 };

const voterWith = (gallery = newPlayerData().gallery) => ({ level: 3, minutesPlayed: 10, gallery });

export = () => {
	it("lets a replaced entry, or the same player's next week, be liked again", () => {
		const voter = voterWith(withLike(voterWith().gallery, ENTRY, MONDAY));
		expect(likeRefusal(voter, 1, ENTRY, MONDAY + 3 * DAY_SEC)).to.equal("alreadyLiked");
		expect(likeRefusal(voter, 1, { ...ENTRY, revision: 2 }, MONDAY)).to.equal(undefined);
		expect(likeRefusal(voter, 1, { ...ENTRY, week: WEEK + 1 }, MONDAY + 7 * DAY_SEC)).to.equal(undefined);
		expect(likeRefusal(voter, 1, { ...ENTRY, userId: 8 }, MONDAY + 7 * DAY_SEC)).to.equal("entryGone");
	});

	it("gives a day's likes back at midnight, and never to a clock that runs behind", () => {
		const tuesday = MONDAY + DAY_SEC;
		const record = withLike(voterWith().gallery, ENTRY, tuesday);
		expect(likesLeft(record, tuesday + DAY_SEC - 1)).to.equal(29);
		expect(likesLeft(record, tuesday + DAY_SEC)).to.equal(30);
		expect(likesLeft(withLike(record, { ...ENTRY, userId: 8 }, tuesday - 1), tuesday)).to.equal(28);
	});

	it("pays the best rank reached, and popularity on top", () => {
		const prizes = [prizeGems(50, 1), prizeGems(9, 1), prizeGems(10, 10), prizeGems(3, 11), prizeGems(3, 100)];
		assertSame(prizes, [260, 250, 110, 30, 30]);
		assertSame([prizeGems(10, undefined), prizeGems(9, undefined)], [10, 0]);
	});

	it("counts only the last design's likes, in whatever order the writes arrive", () => {
		const random = new Random(3);
		for (const _ of $range(1, 200)) {
			const writes = [1, 2, 3, 1, 2, 3, 1, 2, 3].map((revision, index) => ({ revision, isLike: index >= 3 }));
			random.Shuffle(writes);
			let [score, expected, isFinal] = [scoreOf(4, 1), 0, false];
			for (const { revision, isLike } of writes) {
				score = (isLike ? scoreAfterLikes(score, revision, 1) : scoreAfterReplacing(score, revision)) ?? score;
				if (revision === 3 && isLike && isFinal) expected += 1;
				isFinal ||= revision === 3 && !isLike;
			}
			expect(likesIn(score)).to.equal(expected);
		}
	});

	it("packs any recipe into a short line, and back", () => {
		const random = new Random(4);
		for (const _ of $range(1, 300)) {
			const recipe = randomRecipe(random);
			assertSame(unpackRecipe(packRecipe(recipe)), recipe);
			expect(packRecipe(recipe).size() <= 250).to.equal(true);
		}
	});

	it("unpacks nothing from a line that names what Config lacks", () => {
		const good = "1 aphone slim skyBlue matte stripes navy star,0.5,0.5,1,0";
		expect(unpackRecipe(good)).to.be.ok();
		for (const word of ["^1", "aphone", "slim", "skyBlue", "matte", "stripes", "navy", "star", ",1,"]) {
			expect(unpackRecipe(good.gsub(word, "x")[0])).to.equal(undefined);
		}
		expect(unpackRecipe("")).to.equal(undefined);
	});

	it("sends any display name as it is", () => {
		const recipe = randomRecipe(new Random(1));
		const cards = ["", "<b>Ana</b>", "さくら"].map((name, id) => ({
			id,
			name,
			recipe,
			likes: 2e6,
			isLiked: true,
			plotId: 8,
		}));
		assertSame(decode(townEntriesCodec, encode(townEntriesCodec, cards)), cards);
	});
};
