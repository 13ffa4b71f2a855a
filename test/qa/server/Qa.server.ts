import { ServerStorage } from "@rbxts/services";
import { areBotsOn, QA_REMOTE, tests, waitForBots } from "test/qa/shared/place";
import { runSpecs } from "test/qa/shared/runSpecs";
import { listenToChat } from "./chat";
import { reportLoad } from "./loadReport";

const remote = new Instance("RemoteEvent");
remote.Name = QA_REMOTE;
remote.Parent = tests;
listenToChat(remote);

if (!areBotsOn()) {
	runSpecs("Server", [
		tests.WaitForChild("unit"),
		tests.WaitForChild("contract"),
		ServerStorage.WaitForChild("Tests"),
	]);
}

waitForBots();
reportLoad(remote);
