import { Players, RunService, TextChatService } from "@rbxts/services";
import { sessionOf } from "server/Core/Sessions";
import { type Cheat, CHEATS } from "./cheats";

const HELP: Cheat = {
	name: "qa",
	takes: "",
	run: () => CHEATS.map(({ name, takes }) => (takes === "" ? `/${name}` : `/${name} ${takes}`)).join(),
};

/** In case this place is ever published. */
function mayCheat(player: Player): boolean {
	return RunService.IsStudio() || (game.CreatorType === Enum.CreatorType.User && game.CreatorId === player.UserId);
}

function answer(player: Player, cheat: Cheat, line: string): string {
	if (!mayCheat(player)) return "These commands are for Studio and the game's owner.";
	const session = sessionOf(player);
	if (!session) return "Your save has not loaded yet.";

	const words = new Array<string>();
	for (const [word] of line.lower().gmatch("%S+")) words.push(word as string);
	words.shift();
	return tostring(pcall(() => cheat.run(session, words))[1]);
}

export function listenToChat(answers: RemoteEvent): void {
	for (const cheat of [...CHEATS, HELP]) {
		const command = new Instance("TextChatCommand");
		command.Name = cheat.name;
		command.PrimaryAlias = `/${cheat.name}`;
		command.Triggered.Connect(({ UserId }, line) => {
			const player = Players.GetPlayerByUserId(UserId);
			if (player) answers.FireClient(player, answer(player, cheat, line));
		});
		command.Parent = TextChatService;
	}
}
