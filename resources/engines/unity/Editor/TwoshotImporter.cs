using System;
using System.IO;
using System.Linq;
using UnityEditor;
using UnityEditor.AssetImporters;
using UnityEngine;

namespace Twoshot
{
    /// <summary>Makes assets of library.twoshot and the files that it lists, and of each setup.</summary>
    [ScriptedImporter(2, "twoshot")]
    public sealed class TwoshotImporter : ScriptedImporter
    {
        [Serializable]
        sealed class SetupFile
        {
            public ActorRow[] actors = { };
        }

        [Serializable]
        sealed class ActorRow
        {
            public string id = "";
        }

        public override void OnImportAsset(AssetImportContext context)
        {
            if (context.assetPath.EndsWith("/assets/" + AssetLibrary.ListName, StringComparison.Ordinal))
                ImportLibrary(context);
            else
                ImportSetup(context);
        }

        static void ImportLibrary(AssetImportContext context)
        {
            string folder = context.assetPath.Substring(0, context.assetPath.LastIndexOf('/') + 1);
            var library = Add<TwoshotLibrary>(context, "library", "library");
            context.SetMainObject(library);
            library.names = AssetLibrary.NamesIn(Read(context.assetPath)).ToArray();
            foreach (string file in library.names)
            {
                context.DependsOnSourceAsset(folder + file);
                string name = Path.GetFileNameWithoutExtension(file);
                TwoshotAsset asset = name.EndsWith(".lockon", StringComparison.Ordinal) ? Add<TwoshotPreset>(context, file, name)
                    : name.EndsWith(".rig", StringComparison.Ordinal) ? Add<TwoshotRig>(context, file, name)
                    : (TwoshotAsset)Add<TwoshotShot>(context, file, name);
                asset.file = file;
            }
            library.texts = library.names.Select(file => Read(folder + file)).ToArray();
        }

        static void ImportSetup(AssetImportContext context)
        {
            var setup = Add<TwoshotSetup>(context, "setup", Path.GetFileNameWithoutExtension(context.assetPath));
            context.SetMainObject(setup);
            setup.text = Read(context.assetPath);
            foreach (ActorRow row in JsonUtility.FromJson<SetupFile>(setup.text).actors)
            {
                var actor = Add<TwoshotActorSetup>(context, "actor " + row.id, row.id);
                actor.fight = setup;
                actor.actor = row.id;
            }
        }

        /// <summary>Scenes refer to it by the identifier, so that must stay the same from one import to the next.</summary>
        static T Add<T>(AssetImportContext context, string identifier, string name) where T : ScriptableObject
        {
            var made = ScriptableObject.CreateInstance<T>();
            made.name = name;
            context.AddObjectToAsset(identifier, made);
            return made;
        }

        /// <summary>A package's folder need not have the package's name.</summary>
        static string Read(string assetPath) => File.ReadAllText(FileUtil.GetPhysicalPath(assetPath));
    }
}
