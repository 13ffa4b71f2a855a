import { Cues } from "shared/Config/Assets";
import { plotCount } from "shared/Config/Layout";
import { Passes, Products } from "shared/Config/Monetization";
import { Badges } from "shared/Config/Quests";
import { Social } from "shared/Config/Social";

interface Listing {
	readonly id: string;
	readonly robloxId: number;
	readonly suggestedRobux?: number;
}

export interface IdTable {
	readonly title: string;
	readonly file: string;
	readonly rows: readonly Listing[];
	readonly whileUnset: string;
}

const ID_TABLES: readonly IdTable[] = [
	{ title: "Passes", file: "Monetization", rows: Passes.all, whileUnset: "hidden in the store" },
	{ title: "Developer products", file: "Monetization", rows: Products.all, whileUnset: "hidden in the store" },
	{ title: "Badges", file: "Quests", rows: Badges.all, whileUnset: "not awarded" },
	{
		title: "Group",
		file: "Social",
		rows: [{ id: "groupId", robloxId: Social.groupId }],
		whileUnset: "paying no bonus",
	},
];

const DASHBOARD = [
	`Maximum Visitor Count is ${plotCount}, one for each plot`,
	"Playable devices are computer, phone, tablet and console",
	"Voice chat is off",
	"The Maturity & Compliance Questionnaire is answered",
	"The owner has met the requirements for reaching players under 16",
	"The game has an icon, thumbnails and a description",
];

/** Mistakes that would reach players: an id that is no id, or one that two rows share. */
function mistakesIn({ title, rows }: IdTable): string[] {
	return rows.mapFiltered(({ id, robloxId }) => {
		if (!(robloxId >= 0 && robloxId % 1 === 0)) return `${title}: ${id} has ${robloxId}, which is not an id`;
		const first = rows.find((row) => row.robloxId === robloxId)!;
		return robloxId !== 0 && first.id !== id ? `${title}: ${id} has the same id as ${first.id}` : undefined;
	});
}

function describeUnset({ title, file, rows, whileUnset }: IdTable): string[] {
	const unset = rows.filter(({ robloxId }) => robloxId === 0);
	if (unset.isEmpty()) return [`${title}: all set.`];
	return [
		`${title}: ${unset.size()} of ${rows.size()} unset in Config/${file}.ts, and ${whileUnset} until set.`,
		...unset.map(({ id, suggestedRobux }) =>
			suggestedRobux === undefined ? `  ${id}` : `  ${id} (suggested: ${suggestedRobux} Robux)`,
		),
	];
}

export function launchReport(tables = ID_TABLES): { lines: string[]; isSafe: boolean } {
	const lines: string[] = [];
	const mistakes: string[] = [];
	for (const each of tables) {
		for (const line of describeUnset(each)) lines.push(line);
		for (const mistake of mistakesIn(each)) mistakes.push(mistake);
	}
	const silent = Cues.all.filter(({ asset }) => asset === undefined).map(({ id }) => id);
	if (!silent.isEmpty()) lines.push(`Sounds: unset in Config/Assets.ts, and silent until set: ${silent.join()}.`);

	lines.push("", "To check on Roblox, since no file can set them (see docs/publishing.md):");
	for (const setting of DASHBOARD) lines.push(`  [ ] ${setting}`);
	if (!mistakes.isEmpty()) lines.push("", "To fix before publishing:");
	for (const mistake of mistakes) lines.push(`  ${mistake}`);
	return { lines, isSafe: mistakes.isEmpty() };
}
