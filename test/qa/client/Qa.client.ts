import { Players, TextChatService } from "@rbxts/services";
import { startBot } from "test/bot";
import { areBotsOn, onProblem, QA_REMOTE, tests, waitForBots } from "test/qa/shared/place";
import { runSpecs } from "test/qa/shared/runSpecs";

const INPUTS = ["touch", "mouse", "gamepad"] as const;

const player = Players.LocalPlayer;
const remote = tests.WaitForChild(QA_REMOTE) as RemoteEvent<(answer?: string) => void>;
const chat = TextChatService.WaitForChild("TextChannels").WaitForChild("RBXSystem") as TextChannel;
// The chat reads rich text.
remote.OnClientEvent.Connect((answer) => chat.DisplaySystemMessage(answer!.gsub("[<>&]", "")[0]));

if (!areBotsOn()) {
	// The contract specs look through the camera, which follows a character.
	if (!player.Character) player.CharacterAdded.Wait();
	runSpecs("Client", [tests.WaitForChild("contract"), script.Parent!.Parent!.WaitForChild("Tests")]);
}

waitForBots();
onProblem(() => remote.FireServer());
startBot({ input: INPUTS[player.UserId % INPUTS.size()], pace: "human", seed: math.abs(player.UserId) });
