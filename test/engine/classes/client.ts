// What a player sees, hears and touches.
import "../characters/Humanoid";
import "../characters/ownCharacter";
import "../characters/spawning";
import "../gui/chat";
import "../gui/coreGui";
import "../gui/GuiService";
import "../gui/measurements";
import "../gui/UICorner";
import "../input/keys";
import "../input/pointer";
import "../media/Sound";
import "../media/TweenService";
import "../space/Camera";
import "../space/joints";
import "../space/raycast";
