// The first picture, before anything else has arrived. The loading screen, drawn to match, takes it away by name.
const splash = new Instance("ScreenGui");
splash.Name = "Splash";
splash.DisplayOrder = 55;
splash.ResetOnSpawn = false;
splash.ScreenInsets = Enum.ScreenInsets.None;
splash.ZIndexBehavior = Enum.ZIndexBehavior.Sibling;

const sky = new Instance("Frame");
sky.Size = UDim2.fromScale(1, 1);
sky.BorderSizePixel = 0;
sky.BackgroundColor3 = new Color3(1, 1, 1);
sky.Parent = splash;

const gradient = new Instance("UIGradient");
gradient.Color = new ColorSequence(Color3.fromHex("BFE3FF"), Color3.fromHex("FFC4E0"));
gradient.Rotation = 90;
gradient.Parent = sky;

function addLine(text: string, middle: number, height: number): void {
	const line = new Instance("TextLabel");
	line.AnchorPoint = new Vector2(0.5, 0.5);
	line.Position = UDim2.fromScale(0.5, middle);
	line.Size = UDim2.fromScale(0.8, height);
	line.AutoLocalize = false;
	line.BackgroundTransparency = 1;
	line.FontFace = new Font("rbxasset://fonts/families/FredokaOne.json");
	line.Text = text;
	line.TextColor3 = Color3.fromHex("2B2140");
	line.TextScaled = true;
	line.Parent = sky;
}

addLine("📱", 0.35, 0.2);
addLine("Phone Case Gallery", 0.58, 0.09);

splash.Parent = game.GetService("Players").LocalPlayer.WaitForChild("PlayerGui");
game.GetService("ReplicatedFirst").RemoveDefaultLoadingScreen();
