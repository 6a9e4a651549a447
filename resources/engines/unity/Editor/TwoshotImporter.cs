using System.IO;
using System.Linq;
using UnityEditor.AssetImporters;
using UnityEngine;

namespace Twoshot
{
    /// <summary>Gathers the assets that library.twoshot lists into one, again whenever any of them changes.</summary>
    [ScriptedImporter(1, "twoshot")]
    public sealed class TwoshotImporter : ScriptedImporter
    {
        public override void OnImportAsset(AssetImportContext context)
        {
            string folder = context.assetPath.Substring(0, context.assetPath.LastIndexOf('/') + 1);
            var library = ScriptableObject.CreateInstance<TwoshotLibrary>();
            library.names = AssetLibrary.NamesIn(File.ReadAllText(context.assetPath)).ToArray();
            foreach (string asset in library.names)
                context.DependsOnSourceAsset(folder + asset);
            library.texts = library.names.Select(asset => File.ReadAllText(folder + asset)).ToArray();
            context.AddObjectToAsset("library", library);
            context.SetMainObject(library);
        }
    }
}
